// A student's points, and the teacher's say over checks, the mark, lateness and the comment.
import { html } from "../shell/dom";
import { button, card, counted, numberField, points, rule, toggle } from "./parts";
import type { Edit, Store } from "./store";
import type { Award, Person, RubricLine, Ruling, Student, Work } from "./types";

const mostCommentsOffered = 12;
const typingPause = 400;

const signs: Record<Award, string> = {
  earned: "✓",
  excused: "–",
  lost: "✗",
  blocked: "✗",
  undecided: "?",
};

function checkRow(line: RubricLine, index: number, who: Student, work: Work, store: Store): Node {
  const [given, earned] = who.lines[index] ?? ["undecided", 0];
  const isOpen = who.questions.some(({ checks }) => checks.includes(line.name));
  const award = given === "blocked" && isOpen ? "undecided" : given;
  const ruling = who.decision.checks[line.name];
  const decide = (value: Ruling | null): void => store.decide([[who, rule([line.name], value)]]);
  const id = `check-${line.name}`;
  const shown = award === "undecided" ? null : Number(points(earned));
  const field = numberField(id, `Points for ${line.name}`, shown, line.worth, decide);
  const full = toggle(`${id}-held`, "All", ruling === "held", () =>
    decide(ruling === "held" ? null : "held"),
  );
  const reset = button(`${id}-reset`, "Reset", () => decide(null));
  const why = work.reasons[index] ?? "";
  const showsReason =
    (award !== "earned" || ruling !== undefined) && work.reasons.indexOf(why) === index;
  const reason = html("span", { class: "aside" }, showsReason ? why : "");
  return html(
    "tr",
    { class: award, title: line.claim },
    html("td", {}, html("span", { role: "img", "aria-label": award }, signs[award])),
    html("th", { scope: "row" }, line.name, reason),
    html("td", {}, field, ` / ${points(line.worth)}`),
    html("td", {}, ruling === undefined ? (award === "earned" ? "" : full) : reset),
  );
}

/** Returns the lines of the class's comments, the most used first. */
function usedComments(store: Store): [string, number][] {
  const uses = new Map<string, number>();
  for (const line of store.people.flatMap((one) => one.decision.comment.split("\n"))) {
    if (line.trim()) uses.set(line.trim(), (uses.get(line.trim()) ?? 0) + 1);
  }
  return [...uses].sort(([, a], [, b]) => b - a);
}

function commentBox(who: Student, store: Store): HTMLElement[] {
  const area = html("textarea", { id: "comment", rows: 3 }, who.decision.comment);
  let timer = 0;
  const save = (): void => {
    clearTimeout(timer);
    const comment = area.value;
    if (timer !== 0) store.decide([[who, () => ({ comment })]], `comment ${who.key}`);
    timer = 0;
  };
  area.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(save, typingPause);
  });
  area.addEventListener("blur", save);
  const offers = usedComments(store)
    .filter(([text]) => !who.decision.comment.includes(text))
    .slice(0, store.serving ? mostCommentsOffered : 0)
    .map(([text, uses], index) => {
      const add: Edit = ({ comment }) => ({ comment: `${comment.trimEnd()}\n${text}`.trimStart() });
      const offer = button(`offer-${index}`, `+ ${text}`, () => store.decide([[who, add]]));
      offer.title = `Used ${counted(uses, "time")}`;
      return offer;
    });
  return [
    html("label", {}, "Comment for the student", area),
    html("div", { class: "offers" }, ...offers),
  ];
}

export function markField(id: string, who: Person, store: Store): HTMLInputElement {
  return numberField(id, `Mark for ${who.name}`, who.decision.mark, store.data.outOf, (mark) =>
    store.decide([[who, () => ({ mark })]]),
  );
}

function ownFlags(who: Student, store: Store): HTMLElement[] {
  return (["answer", "pattern"] as const).flatMap((flag) =>
    who.decision[flag].map((entry, index) => {
      const without: Edit = (was) => ({ [flag]: was[flag].filter((one) => one !== entry) });
      const remove = button(`${flag}-${index}`, "Remove", () => store.decide([[who, without]]));
      return html("p", { class: "row" }, `Your ${flag}: `, html("code", {}, entry), remove);
    }),
  );
}

export function pointsCard(who: Student, work: Work, store: Store): HTMLElement {
  const { rubric, outOf } = store.data;
  const rows = rubric.map((line, index) => checkRow(line, index, who, work, store));
  const costs = who.deductions.map(([reason, cost]) =>
    html("p", {}, `${reason}: −${points(cost)}`),
  );
  const days = numberField("late", "Days late", who.decision.lateDays, null, (lateDays) =>
    store.decide([[who, () => ({ lateDays })]]),
  );
  days.placeholder = String(who.lateDays ?? "");
  const sum = rubric.reduce((total, line) => total + line.worth, 0);
  const scale = sum === outOf ? "" : `These ${points(sum)} points are scaled to ${points(outOf)}.`;
  const fields = html(
    "fieldset",
    { "aria-label": "Your decisions" },
    html(
      "div",
      { class: "row" },
      html("label", {}, "Your own mark", markField("mark", who, store)),
      html("label", {}, "Days late", days),
    ),
    ...commentBox(who, store),
    ...ownFlags(who, store),
    html("table", { class: "checks" }, html("tbody", {}, ...rows)),
    ...costs,
    html("p", { class: "aside" }, scale),
  );
  fields.disabled = !store.serving;
  const title =
    who.mark === null
      ? `No mark yet (${points(who.soFar)} so far)`
      : `Mark: ${points(who.mark)} of ${points(outOf)}`;
  const made = card(title, fields);
  made.id = "points";
  return made;
}
