// A student's classes as boxes, each member with its comment.
import { html } from "../shell/dom";
import { pointerTo } from "./source";
import type { Member, Outline, Work } from "./types";

const signs: Record<string, string> = { public: "+", private: "−", protected: "#" };

function box(outline: Outline, members: Member[], work: Work): HTMLElement {
  const source = work.sources.findIndex((one) => one.path === outline.file);
  const comment = (text: string): HTMLElement => html("span", { class: "aside" }, text);
  const rows = (isField: boolean): HTMLElement[] =>
    members
      .filter((member) => member.isField === isField)
      .map((member) => {
        const { access, declaration } = member;
        const label = `${signs[access] ?? "~"} ${declaration.replace(`${access} `, "")}`;
        return html("li", {}, pointerTo(source, member.line, label), comment(member.comment));
      });
  const title = outline.name + (outline.parents ? ` ▷ ${outline.parents}` : "");
  return html(
    "div",
    { class: "box" },
    html("h3", {}, pointerTo(source, outline.line, title), comment(outline.comment)),
    html("ul", {}, ...rows(true)),
    html("ul", {}, ...rows(false)),
  );
}

export function diagram(work: Work): HTMLElement {
  const boxes = work.classes.map((outline) => box(outline, outline.members, work));
  return html("div", { class: "diagram" }, ...boxes);
}

/** "turn" starts a word of "takeTurn", and none of "returns". */
function startsAWord(start: string, text: string): boolean {
  return [...text.matchAll(/(?<!\p{L})\p{L}|\p{Lu}/gu)].some(({ index }) =>
    text.slice(index).toLowerCase().startsWith(start.toLowerCase()),
  );
}

/** Returns the classes named by one of the words, and the members elsewhere that mention one. */
export function diagramAbout(words: string[], work: Work): HTMLElement {
  const holdsOne = (text: string): boolean => words.some((word) => startsAWord(word, text));
  if (words.length === 0) return diagram(work);
  const isOwner = (outline: Outline): boolean => holdsOne(outline.name);
  const hasOwner = work.classes.some(isOwner);
  // Comments mention nearly everything, so they count only where no class is named for it.
  const bears = (member: Member): boolean =>
    holdsOne(member.declaration.replace(/\(.*/, "")) || (!hasOwner && holdsOne(member.comment));
  const boxes = [...work.classes]
    .sort((a, b) => Number(isOwner(b)) - Number(isOwner(a)))
    .filter((outline) => isOwner(outline) || outline.members.some(bears))
    .map((one) => box(one, isOwner(one) ? one.members : one.members.filter(bears), work));
  if (boxes.length === 0) return html("p", { class: "aside" }, "No name or comment mentions this.");
  return html("div", { class: "diagram" }, ...boxes);
}
