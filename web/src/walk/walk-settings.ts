// The settings of the walk, with a row of two cells for each jump.
import type { Fields } from "../shell/links";
import { byId, enable, html, onPress } from "../shell/dom";
import { type Blame, Refused } from "../shell/engine";
import { SettingsDialog } from "../shell/settings-dialog";
import { asRangeOrList } from "../shell/spelling";
import { capitalised } from "../shell/words";
import type { HouseRule } from "./types";

function cellInput(end: string, value: string): HTMLElement {
  const label = `Jump ${end}`;
  return html("input", { value, inputmode: "numeric", "aria-label": label, placeholder: end });
}

function controlOf({ name, help, isSwitch }: HouseRule): HTMLElement {
  const choices = [html("option", { value: "" }, "No"), html("option", { value: "yes" }, "Yes")];
  return html(
    "label",
    {},
    html("span", {}, `${capitalised(name)} `, html("code", {}, `--${name}`)),
    isSwitch ? html("select", { name }, ...choices) : html("input", { name, autocomplete: "off" }),
    html("small", {}, help),
  );
}

function cellsIn(row: Element): string {
  return [...row.querySelectorAll("input")].map(({ value }) => value.trim()).join(":");
}

export class WalkSettings extends SettingsDialog {
  private readonly jumps = byId("walk-jumps");
  /** The rows that each press took away, oldest first. */
  private readonly removed: Element[][] = [];

  constructor(start: (fields: Fields) => Promise<void>) {
    super("walk-settings", start);
    onPress("walk-jump-clear", () => this.remove([...this.jumps.children]));
    onPress("walk-jump-restore", () => {
      const listed = [...this.jumps.children].map(cellsIn);
      const rows = this.removed.pop() ?? [];
      this.jumps.append(...rows.filter((row) => !listed.includes(cellsIn(row))));
      enable("walk-jump-restore", this.removed.length > 0);
    });
    onPress("walk-jump-add", () => {
      this.jumps.appendChild(this.row("", "")).querySelector("input")?.focus();
    });
  }

  /** Adds a control for each house rule that the engine has, the first time. */
  offer(rules: HouseRule[]): void {
    const group = byId("walk-house-rules");
    if (!group.querySelector("label")) group.append(...rules.map(controlOf));
  }

  protected override write(fields: Fields): void {
    const jumps = fields.jump ? fields.jump.split(",").map((jump) => jump.split(":")) : [];
    this.jumps.replaceChildren(...jumps.map(([from = "", to = ""]) => this.row(from, to)));
    enable("walk-jump-restore", this.removed.length > 0);
    super.write(fields);
  }

  protected override spell(typed: Fields): Fields {
    const die = asRangeOrList(super.spell(typed).die ?? "");
    if (/^\d+$/.test(die) && Number(die) > 1 && die !== this.unchanged.die) {
      const question = `Did you mean d${die}? For a die that always shows ${die}, write`;
      throw new Refused([`${question} ${die}..${die}.`], { field: "die", item: 0 });
    }
    const spelt = Object.entries(typed).map(([key, text]): [string, string] =>
      ["length", "seed", "jump"].includes(key) ? [key, text] : [key, asRangeOrList(text)],
    );
    return Object.fromEntries(spelt);
  }

  protected override read(): Fields {
    const jumps = this.filledRows().map((row) => row.map(({ value }) => value.trim()).join(":"));
    return { ...super.read(), jump: jumps.join(",") };
  }

  protected override controlsFor(blame: Blame): HTMLElement[] {
    if (blame.field !== "jump") return super.controlsFor(blame);
    return this.filledRows()[blame.item] ?? [];
  }

  private row(from: string, to: string): HTMLElement {
    const remove = html("button", { type: "button", "aria-label": "Remove jump" }, "✕");
    const row = html("li", {}, cellInput("from", from), "→", cellInput("to", to), remove);
    remove.addEventListener("click", () => {
      (row.nextElementSibling?.querySelector("button") ?? byId("walk-jump-add")).focus();
      this.remove([row]);
    });
    return row;
  }

  private remove(rows: Element[]): void {
    if (rows.length === 0) return;
    for (const row of rows) row.remove();
    this.removed.push(rows);
    enable("walk-jump-restore", true);
  }

  private filledRows(): HTMLInputElement[][] {
    const rows = [...this.jumps.children].map((row) => [...row.querySelectorAll("input")]);
    return rows.filter((cells) => cells.some(({ value }) => value.trim() !== ""));
  }
}
