// A row of well-known games, with the one being played marked.
import type { Fields } from "./links";
import { byId, html } from "./dom";

export interface Preset {
  name: string;
  fields: Fields;
  /** What it starts with, but is still the same game without. */
  extras?: Fields;
}

export class Presets {
  private readonly buttons = new Map<HTMLElement, Fields>();

  constructor(id: string, presets: Preset[], choose: (fields: Fields) => unknown) {
    for (const { name, fields, extras } of presets) {
      const button = html("button", { class: "chip", "data-once": "" }, name);
      button.addEventListener("click", () => {
        if (button.getAttribute("aria-current") !== "true") choose({ ...fields, ...extras });
      });
      this.buttons.set(button, fields);
    }
    byId(id).append(...this.buttons.keys());
  }

  /** `isPlain` is false if some rule that no preset mentions is in force. */
  mark(settings: Fields, isPlain = true): void {
    for (const [button, fields] of this.buttons) {
      const same = Object.entries(fields).every(([key, value]) => settings[key] === value);
      button.setAttribute("aria-current", String(same && isPlain));
    }
  }
}
