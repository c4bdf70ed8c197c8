// The class as a whole: what to know first, who handed nothing in, and everyone's mark.
import { type Child, html } from "../shell/dom";
import { howCommon, setsAlike } from "./likeness";
import { button, card, counted, latenessOf, linkTo, paragraphs, points } from "./parts";
import { markField } from "./points";
import { needsTeacher } from "./queue";
import type { Edit, Store } from "./store";
import type { Person, Student } from "./types";

function table(headings: string[], rows: Child[][]): HTMLElement {
  const row = (tag: "th" | "td", cells: Child[]): HTMLElement =>
    html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  const body = html("tbody", {}, ...rows.map((cells) => row("td", cells)));
  return html("table", {}, html("thead", {}, row("th", headings)), body);
}

function progressCard(store: Store): HTMLElement {
  const left = store.data.students.filter(needsTeacher).length;
  if (!store.serving) {
    const how = "This copy can only be read. To decide, run 'nimwalk review' on its folder.";
    return card(`${counted(left, "submission")} to settle`, ...paragraphs(how, store.data.rules));
  }
  const sheet = store.serving.hasGradebook ? "gradebook.csv" : "marks.csv";
  const advice =
    left > 0
      ? "Press N for the next and P for the previous, C to comment, and U to undo. A student " +
        "with no mark yet has an empty cell, and no file in feedback.zip."
      : `Upload ${sheet} and feedback.zip. They are above, and in the folder.`;
  const title =
    left > 0 ? `${counted(left, "submission")} to settle` : "Every submission has its mark";
  return card(title, ...paragraphs(advice, store.data.rules));
}

function absenteeCards(store: Store): HTMLElement[] {
  const { absentees } = store.data;
  if (absentees.length === 0) return [];
  const rows = absentees.map((one, index) => [one.name, markField(`absent-${index}`, one, store)]);
  const zero: Edit = ({ mark }) => ({ mark: mark ?? 0 });
  const all = button("absent-zero", "Give 0 to each who has no mark", () =>
    store.decide(absentees.map((one): [Person, Edit] => [one, zero])),
  );
  const fields = html(
    "fieldset",
    { "aria-label": "Their marks" },
    table(["Name", "Mark"], rows),
    all,
  );
  fields.disabled = !store.serving;
  return [card("No submission", fields)];
}

function likenessCards(students: Student[]): HTMLElement[] {
  const sets = setsAlike(students).map((set) =>
    html("p", { class: "row" }, ...set.map((one) => linkTo(one))),
  );
  const title = "The same apart from names, comments and layout";
  return sets.length > 0 ? [card(title, ...paragraphs(howCommon(students)), ...sets)] : [];
}

export function classView(store: Store): Node[] {
  const { warnings, lists, students, outOf } = store.data;
  const rows = students.map((one) => [
    linkTo(one),
    one.mark === null ? "?" : points(one.mark),
    one.faults.join(", "),
    [one.questions[0]?.cause, latenessOf(one), ...one.notices].filter(Boolean).join(" · "),
  ]);
  const cards = [
    ...[...warnings, ...(store.serving?.warnings ?? [])].map((text) =>
      html("p", { class: "notice" }, text),
    ),
    progressCard(store),
    ...lists
      .filter(({ title }) => title !== "No submission")
      .map(({ title, names }) => card(title, ...paragraphs(names.join(", ")))),
    ...absenteeCards(store),
    card("The class", table(["Name", `Mark of ${points(outOf)}`, "Faults", "To note"], rows)),
    ...likenessCards(students),
  ];
  return [html("div", { class: "evidence" }, ...cards)];
}
