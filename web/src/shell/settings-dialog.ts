// A form whose controls are named as the fields of a link. The engine judges what is typed.
// Closing it loses nothing: what was changed is there when it is opened again.
import type { Fields } from "./links";
import { byId, html, onPress, sure } from "./dom";
import { type Blame, Refused } from "./engine";
import { sentenceOf } from "./notice";

export class SettingsDialog {
  private readonly dialog: HTMLDialogElement;
  protected readonly form: HTMLFormElement;
  private readonly warning: HTMLElement;
  private readonly draftNote: HTMLElement;
  /** What the controls hold when nothing has been changed. */
  protected unchanged: Fields = {};

  /** `start` takes up the fields, or rejects with what is wrong with them. */
  constructor(
    id: string,
    private readonly start: (fields: Fields) => Promise<void>,
  ) {
    this.dialog = byId(id) as HTMLDialogElement;
    this.form = sure(this.dialog.querySelector("form"));
    this.warning = html("p", { id: `${id}-warning`, class: "warning", role: "alert" });
    this.draftNote = byId(`${id}-draft`);
    onPress(`${id}-close`, () => this.dialog.close());
    onPress(`${id}-discard`, () => {
      this.present(this.unchanged, {});
      this.controls()[0]?.focus();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.submit();
    });
  }

  open(settings: Fields): void {
    const changes = Object.entries(this.read()).filter(
      ([key, text]) => key in this.unchanged && text !== this.unchanged[key],
    );
    this.present(settings, Object.fromEntries(changes));
    this.dialog.showModal();
  }

  protected write(fields: Fields): void {
    for (const control of this.controls()) control.value = fields[control.name] ?? "";
  }

  /** Returns the fields as a link spells them, or throws a Refused if one is surely a slip. */
  protected spell(typed: Fields): Fields {
    const blank = this.controls().find(({ required, value }) => required && value.trim() === "");
    if (!blank) return typed;
    const { name } = blank;
    throw new Refused([{ flag: name }, " cannot be left blank."], { field: name, item: 0 });
  }

  protected read(): Fields {
    return Object.fromEntries(this.controls().map((control) => [control.name, control.value]));
  }

  /** Returns the controls in which the setting was typed. */
  protected controlsFor({ field }: Blame): HTMLElement[] {
    return this.controls().filter((control) => control.name === field);
  }

  private present(settings: Fields, changes: Fields): void {
    this.write(settings);
    this.unchanged = this.read();
    this.write({ ...settings, ...changes });
    this.draftNote.hidden = Object.keys(changes).length === 0;
    this.clearWarning();
  }

  private async submit(): Promise<void> {
    this.dialog.close(); // So that the Stop button can be reached, if starting is slow.
    try {
      await this.start(this.spell(this.read()));
      this.unchanged = {};
    } catch (error) {
      this.dialog.showModal();
      this.warn(error);
    }
  }

  /** Says what is wrong beside the setting at fault, or else above the buttons. */
  private warn(error: unknown): void {
    this.clearWarning();
    const culprits = error instanceof Refused && error.blame ? this.controlsFor(error.blame) : [];
    for (const control of culprits) {
      control.setAttribute("aria-invalid", "true");
      control.setAttribute("aria-describedby", this.warning.id);
    }
    this.warning.textContent = sentenceOf(error);
    const [first] = culprits;
    if (first) (first.closest("label") ?? sure(first.closest("li")?.lastChild)).after(this.warning);
    else sure(this.form.lastElementChild).before(this.warning);
    first?.focus({ preventScroll: true });
    this.warning.scrollIntoView({ block: "center" });
  }

  private clearWarning(): void {
    this.warning.remove();
    for (const control of this.form.querySelectorAll("[aria-invalid]")) {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-describedby");
    }
  }

  private controls(): (HTMLInputElement | HTMLSelectElement)[] {
    return [...this.form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")];
  }
}
