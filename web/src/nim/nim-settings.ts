// The settings of Nim, where the choice of opponent decides which other controls apply.
import type { Fields } from "../shell/links";
import { byId, html } from "../shell/dom";
import { SettingsDialog } from "../shell/settings-dialog";
import { asRangeOrList } from "../shell/spelling";

export class NimSettings extends SettingsDialog {
  constructor(start: (fields: Fields) => Promise<void>) {
    super("nim-settings", start);
    this.form.addEventListener("change", () => {
      this.showWhatApplies();
      this.matchDefaultName();
    });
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

  /** Beside "Player 2", the first person is "Player 1". */
  private matchDefaultName(): void {
    const name = this.form.elements.namedItem("name") as HTMLInputElement;
    if (!["Player", "Player 1"].includes(name.value)) return;
    name.value = this.read().computer === "none" ? "Player 1" : "Player";
  }

  private showWhatApplies(): void {
    const twoPeople = this.read().computer === "none";
    byId("nim-second").hidden = !twoPeople;
    const computerStarts = byId("nim-first-computer") as HTMLOptionElement;
    computerStarts.disabled = twoPeople;
    if (twoPeople && computerStarts.selected) computerStarts.selected = false;
  }
}
