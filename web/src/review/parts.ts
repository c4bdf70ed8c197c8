// Small pieces that several views share.
import { type Child, html } from "../shell/dom";
import type { Edit } from "./store";
import type { Person, Ruling, Student } from "./types";

export function points(amount: number): string {
  return String(Math.round(amount * 100) / 100);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function addressOf(key: string): string {
  return `#${encodeURIComponent(key)}`;
}

export function linkTo(person: Person, ...more: Child[]): HTMLAnchorElement {
  return html("a", { href: addressOf(person.key) }, html("bdi", {}, person.name), ...more);
}

export function latenessOf(student: Student): string {
  const days = student.decision.lateDays ?? student.lateDays;
  if (days === null) return student.isLate ? "late" : "";
  return days > 0 ? `${counted(days, "day")} late` : "";
}

export function card(title: string, ...children: Child[]): HTMLElement {
  return html("section", { class: "card" }, html("h2", {}, title), ...children);
}

export function paragraphs(...texts: string[]): HTMLElement[] {
  return texts.filter((text) => text !== "").map((text) => html("p", {}, text));
}

/** The end of a game is what matters, and the style sheet shows that first. */
export function transcript(text: string): HTMLElement[] {
  if (text === "") return [];
  return [html("div", { class: "transcript", tabindex: 0 }, html("pre", {}, text.trimEnd()))];
}

/** The id keeps the focus on it when the page is drawn again. */
export function button(id: string, label: Child, press: () => void): HTMLButtonElement {
  const made = html("button", { id, type: "button" }, label);
  made.addEventListener("click", press);
  return made;
}

export function toggle(id: string, label: Child, isOn: boolean, press: () => void): HTMLElement {
  const made = button(id, label, press);
  made.ariaPressed = String(isOn);
  return made;
}

/** An empty field gives null. What is no number, or out of range, is refused where it is typed. */
export function numberField(
  id: string,
  label: string,
  value: number | null,
  most: number | null,
  enter: (typed: number | null) => void,
): HTMLInputElement {
  const field = html("input", { id, type: "number", min: 0, step: "any", "aria-label": label });
  if (most !== null) field.max = String(most);
  field.defaultValue = value === null ? "" : String(value);
  field.addEventListener("change", () => {
    if (field.isConnected && field.reportValidity()) {
      enter(field.value === "" ? null : field.valueAsNumber);
    }
  });
  return field;
}

/** Null takes the ruling back. */
export function rule(names: string[], ruling: Ruling | null): Edit {
  return ({ checks }) => {
    const others = Object.entries(checks).filter(([name]) => !names.includes(name));
    const own = ruling === null ? [] : names.map((name): [string, Ruling] => [name, ruling]);
    return { checks: Object.fromEntries([...others, ...own]) };
  };
}
