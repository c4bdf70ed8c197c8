// The library's sentences name flags of the command line. On the page, a setting has a label, and
// advice about a flag that the page lacks is left out.
import { capitalised } from "./words";

const otherNames: Partial<Record<string, string>> = {
  "--board": "the link's board",
  "--cells": "the heat map",
};
const flagOrQuotation = /\B'.*?'\B|--[a-z]+/g;

/** Returns the words beside the flag in a form, if it is there. */
function nameOf(flag: string, forms: ParentNode): string | undefined {
  const code = [...forms.querySelectorAll("form code")].find((it) => it.textContent === flag);
  const label = code?.previousSibling?.textContent?.trim();
  return label ? `“${label}”` : otherNames[flag];
}

function canBeFollowed(clause: string, forms: ParentNode): boolean {
  const found = clause.match(flagOrQuotation) ?? [];
  return found.every((it) => it.startsWith("'") || nameOf(it, forms));
}

/** Cuts a sentence short at the first clause that needs the command line. */
function followablePart(sentence: string, forms: ParentNode): string {
  const clauses = sentence.split(/(?=; |, or | or --)/);
  const end = clauses.findIndex((clause) => !canBeFollowed(clause, forms));
  if (end < 0) return sentence;
  return end === 0 ? "" : `${clauses.slice(0, end).join("")}.`;
}

/** What the text quotes was typed by someone, and is left as it is. */
export function withLabels(text: string, forms: ParentNode = document): string {
  const quotations: string[] = [];
  const masked = text.replace(/\B'.*?'\B/g, (found) => `'${quotations.push(found) - 1}'`);
  const sentences = masked.split(/(?<=\.) (?=[A-Z])/);
  const kept = sentences.map((sentence) => followablePart(sentence, forms)).filter(Boolean);
  return kept.join(" ").replace(flagOrQuotation, (found, place: number) => {
    if (found.startsWith("'")) return quotations[Number(found.slice(1, -1))] ?? found;
    const name = nameOf(found, forms) ?? found;
    return place === 0 ? capitalised(name) : name;
  });
}
