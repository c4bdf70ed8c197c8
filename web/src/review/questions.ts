// What the teacher is asked about a student, with the means to answer for all who share the cause.
import { byId, type Child, html } from "../shell/dom";
import { button, card, numberField, paragraphs, rule, transcript } from "./parts";
import type { Edit, Store } from "./store";
import type { Decision, Doubt, Person, Question, Ruling, Student } from "./types";

/** Receives the edit for one student, which follows from that student's own question. */
type Settle = (edit: (question: Question) => Edit) => void;

const undecided: Decision = {
  mark: null,
  comment: "",
  lateDays: null,
  answer: [],
  pattern: [],
  checks: {},
};

/** The kinds of pattern that name words, and no number. */
const patternsOfWords = ["win", "lose", "smart"];

/** The causes for which the teacher has chosen to decide for everyone at once. */
const together = new Set<string>();

/** Returns the doubt's transcript. A click on a line or a number types the pattern for it. */
function pickable(id: string, { example, key }: Doubt): HTMLElement {
  const choice = (label: string, pattern: string): HTMLElement => {
    const made = html("button", { type: "button", class: "pointer" }, label);
    made.addEventListener("click", () => {
      const field = byId(`${id}-answer`) as HTMLInputElement;
      field.value = pattern.trim();
      field.focus();
    });
    return made;
  };
  const lines = example
    .trimEnd()
    .split("\n")
    .flatMap((line): Child[] => {
      const parts = line.split(/(\d+)/);
      if (patternsOfWords.includes(key)) return [choice(line, parts[0] ?? ""), "\n"];
      const around = (at: number): string => `${parts[at - 1] ?? ""}#${parts[at + 1] ?? ""}`;
      return [...parts.map((part, at) => (at % 2 === 1 ? choice(part, around(at)) : part)), "\n"];
    });
  return html("div", { class: "transcript" }, html("pre", {}, ...lines));
}

function answerForm(id: string, doubt: Doubt, settle: Settle): HTMLElement {
  const field = html("input", { id: `${id}-answer`, autocomplete: "off" });
  const label = html("label", {}, html("b", {}, doubt.question), field);
  const hint =
    doubt.flag === "pattern" ? "Click it above, or type its words, with # for the number." : "";
  const form = html(
    "form",
    {},
    label,
    html("button", {}, "Grade again with this"),
    html("p", { class: "aside" }, hint),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { flag, key } = doubt;
    if (flag === "") return;
    const entry = `${key}=${field.value}`;
    settle(() => (was) => ({
      [flag]: [
        entry,
        ...was[flag].filter((old) => flag === "pattern" || !old.startsWith(`${key}=`)),
      ],
    }));
  });
  return form;
}

function choices(id: string, kind: Question["kind"], outOf: number, settle: Settle): HTMLElement[] {
  const ruling = (label: string, value: Ruling): HTMLElement =>
    button(`${id}-${value}`, label, () => settle((question) => rule(question.checks, value)));
  const number = (label: string, name: "mark" | "lateDays", most: number | null): HTMLElement => {
    const enter = (typed: number | null): void => settle(() => () => ({ [name]: typed }));
    return html("label", {}, label, numberField(`${id}-${name}`, label, null, most, enter));
  };
  switch (kind) {
    case "late":
      return [number("Days late", "lateDays", null)];
    case "replaced":
      return [
        button(`${id}-keep`, "Keep my decision", () => settle(() => () => ({}))),
        button(`${id}-drop`, "Drop it, and mark the new work", () =>
          settle(() => ({ comment, lateDays }) => ({ ...undecided, comment, lateDays })),
        ),
      ];
    case "unbuilt":
      return [
        number(`Mark, out of ${outOf}`, "mark", outOf),
        ruling("Give only what the rest has earned", "broken"),
      ];
    default:
      return [ruling("Give these points", "held"), ruling("Withhold them", "broken")];
  }
}

function sharersOf(cause: string, store: Store): [Student, Question][] {
  return store.data.students.flatMap((one) =>
    one.questions
      .filter((its) => its.cause === cause)
      .map((its): [Student, Question] => [one, its]),
  );
}

function scopeBox(id: string, cause: string, count: number): HTMLElement {
  const box = html("input", { id: `${id}-all`, type: "checkbox" });
  box.checked = together.has(cause);
  box.addEventListener("change", () =>
    box.checked ? together.add(cause) : together.delete(cause),
  );
  return html("label", { class: "scope" }, box, `Decide for all ${count} with this cause`);
}

export function questionCards(student: Student, store: Store): HTMLElement[] {
  return student.questions.flatMap((question, index) => {
    if (question.kind === "judged") return [];
    const id = `question-${index}`;
    const sharers = sharersOf(question.cause, store);
    const settle: Settle = (edit) => {
      const whom = sharers.filter(([one]) => one === student || together.has(question.cause));
      store.decide(whom.map(([one, its]): [Person, Edit] => [one, edit(its)]));
    };
    const { doubt } = question;
    const stake = question.checks.length > 0 ? `At stake: ${question.checks.join(", ")}.` : "";
    const controls = [
      ...(doubt?.question ? [answerForm(id, doubt, settle)] : []),
      ...paragraphs(stake),
      html("div", { class: "row" }, ...choices(id, question.kind, store.data.outOf, settle)),
      ...(sharers.length > 1 ? [scopeBox(id, question.cause, sharers.length)] : []),
    ];
    const made = card(
      "Yours to decide",
      ...paragraphs(question.text),
      ...(doubt?.flag === "pattern" && store.serving
        ? [pickable(id, doubt)]
        : transcript(doubt?.example ?? "")),
      ...(store.serving ? controls : paragraphs(stake)),
    );
    made.classList.add("question");
    return [made];
  });
}
