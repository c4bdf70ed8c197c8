// One student: what is asked, what was found, what they wrote, and their points.
import { html } from "../shell/dom";
import { diagram } from "./diagram";
import type { Judging } from "./items";
import { likenessCards } from "./likeness";
import { card, latenessOf, paragraphs, transcript } from "./parts";
import { pointsCard } from "./points";
import { questionCards } from "./questions";
import { listings, pointerTo } from "./source";
import type { Store } from "./store";
import type { Fault, Student, Work } from "./types";

const mostPointers = 8;

function faultCard(fault: Fault, student: Student, work: Work): HTMLElement {
  const counts = student.faults.includes(fault.kind);
  const pointers = work.marks
    .filter((remark) => remark.kind === fault.kind)
    .slice(0, mostPointers)
    .map(({ source, line }) =>
      pointerTo(source, line, `${work.sources[source]?.path ?? ""}:${line}`),
    );
  const made = card(
    fault.kind + (counts ? "" : fault.fails ? " (set aside)" : " (costs nothing)"),
    ...paragraphs(fault.message, fault.cause, fault.mend),
    ...transcript(counts && fault.example.trim() !== fault.message ? fault.example : ""),
    html("div", { class: "row" }, ...pointers),
  );
  made.classList.toggle("fault", counts);
  return made;
}

export function studentView(student: Student, work: Work, judging: Judging, store: Store): Node[] {
  const { faults, notes } = work.report;
  const items = judging.cards(student, work);
  const feedback = html("details", { id: "feedback", class: "card" });
  feedback.append(
    html("summary", {}, "What the student will read"),
    html("pre", {}, work.feedback),
  );
  const evidence = [
    ...student.notices.map((text) => html("p", { class: "notice" }, text)),
    ...questionCards(student, store),
    ...items,
    ...faults.map((fault) => faultCard(fault, student, work)),
    ...(notes.length > 0 ? [card("Notes", ...paragraphs(...notes))] : []),
    ...likenessCards(student, work, store),
    feedback,
    ...(work.classes.length > 0 ? [card("Classes", diagram(work))] : []),
    ...(work.sources.length > 0 ? [card("Source", ...listings(work.sources, work.marks))] : []),
  ];
  const about = [student.key === student.name ? "" : student.key, latenessOf(student)];
  const title = html(
    "h2",
    { class: "name" },
    html("bdi", {}, student.name),
    html("span", { class: "aside" }, about.filter(Boolean).join(" · ")),
  );
  return [html("div", { class: "evidence" }, title, ...evidence), pointsCard(student, work, store)];
}
