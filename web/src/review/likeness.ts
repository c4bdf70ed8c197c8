// Work that is the same apart from names, comments and layout. It never changes a mark.
import { html } from "../shell/dom";
import { card, counted, paragraphs } from "./parts";
import { listings } from "./source";
import type { Store } from "./store";
import type { Student, Work } from "./types";

/** Whose work stands beside each student's, by key, so that a redraw does not close it. */
const compared = new Map<string, string | undefined>();

/** Returns each set of two or more whose work is alike, the largest first. */
export function setsAlike(students: Student[]): Student[][] {
  const sets = new Map<string, Student[]>();
  for (const one of students.filter(({ shape }) => shape !== "")) {
    if (!sets.get(one.shape)?.push(one)) sets.set(one.shape, [one]);
  }
  return [...sets.values()].filter((set) => set.length > 1).sort((a, b) => b.length - a.length);
}

export function howCommon(students: Student[]): string {
  const alike = setsAlike(students).flat().length;
  return (
    `${alike} of the ${students.length} submissions are like some other. On an exercise this ` +
    "short that can happen honestly, and it never changes a mark."
  );
}

export function likenessCards(student: Student, work: Work, store: Store): HTMLElement[] {
  const { students } = store.data;
  const others = students.filter((one) => one !== student && one.shape === student.shape);
  if (student.shape === "" || others.length === 0) return [];
  const options = others.map((one) => html("option", {}, one.name));
  const choice = html("select", { id: "alike" }, html("option", {}, "Nobody"), ...options);
  const sides = html("div", { class: "sides" });
  const compare = async (other?: Student): Promise<void> => {
    const side = (who: Student, its: Work): HTMLElement =>
      html("div", {}, html("h3", {}, who.name), ...listings(its.sources));
    if (other) sides.replaceChildren(side(student, work), side(other, await store.workOf(other)));
    else sides.replaceChildren();
  };
  const chosen = (): Student | undefined => others[choice.selectedIndex - 1];
  choice.addEventListener("change", () => {
    compared.set(student.key, chosen()?.key);
    void compare(chosen());
  });
  choice.selectedIndex = 1 + others.findIndex(({ key }) => key === compared.get(student.key));
  void compare(chosen());
  return [
    card(
      `The same as ${counted(others.length, "other")}, apart from names, comments and layout`,
      ...paragraphs(howCommon(students)),
      html("label", {}, "Side by side with", choice),
      sides,
    ),
  ];
}
