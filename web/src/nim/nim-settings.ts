// The settings of Nim, where the choice of opponent decides which other controls apply.
import type { Fields } from "../shell/links";
import { byId, html } from "../shell/dom";
import { SettingsDialog } from "../shell/settings-dialog";
import { asRangeOrList } from "../shell/spelling";

export class NimSettings extends SettingsDialog {
  constructor(start: (fields: Fields) => Promise<void>) {
    super("nim-settings", start);
    this.form.addEventListener("change", () => this.showWhatApplies());
  }

  suggestTakes(takes: string[]): void {
    byId("nim-takes").replaceChildren(...takes.map((take) => html("option", { value: take })));
  }

  protected override write(fields: Fields): void {
    super.write(fields);
    this.showWhatApplies();
  }

  protected override spell(typed: Fields): Fields {
    const { pile = "", take = "" } = super.spell(typed);
    return { ...typed, pile: asRangeOrList(pile), take: asRangeOrList(take) };
  }

  private showWhatApplies(): void {
    const twoPeople = this.read().computer === "none";
    byId("nim-second").hidden = !twoPeople;
    const computerStarts = byId("nim-first-computer") as HTMLOptionElement;
    computerStarts.disabled = twoPeople;
    if (twoPeople && computerStarts.selected) computerStarts.selected = false;
  }
}
