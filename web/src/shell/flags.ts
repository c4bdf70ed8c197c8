// The library's sentences name flags of the command line. On the page, a setting has a label, and
// advice about a flag that the page lacks is left out.
import { capitalised } from "./words";

const otherNames: Partial<Record<string, string>> = {
  "--board": "the link's board",
  "--cells": "the heat map",
};
const flagOrQuotation = /\B'.*?'\B|--[a-z]+/g;

/** Returns the words beside the flag in a form, if it is there. */
function nameOf(flag: string): string | undefined {
  const code = [...document.querySelectorAll("form code")].find((it) => it.textContent === flag);
  const label = code?.previousSibling?.textContent?.trim();
  return label ? `“${label}”` : otherNames[flag];
}

function canBeFollowed(clause: string): boolean {
  return (clause.match(flagOrQuotation) ?? []).every((it) => it.startsWith("'") || nameOf(it));
}

/** Cuts a sentence short at the first clause that needs the command line. */
function followablePart(sentence: string): string {
  const clauses = sentence.split(/(?=; |, or | or --)/);
  const end = clauses.findIndex((clause) => !canBeFollowed(clause));
  if (end < 0) return sentence;
  return end === 0 ? "" : `${clauses.slice(0, end).join("")}.`;
}

/** What the text quotes was typed by someone, and is left as it is. */
export function withLabels(text: string): string {
  const quotations: string[] = [];
  const masked = text.replace(/\B'.*?'\B/g, (found) => `'${quotations.push(found) - 1}'`);
  const kept = masked.split(/(?<=\.) (?=[A-Z])/).map(followablePart).filter(Boolean);
  return kept.join(" ").replace(flagOrQuotation, (found, place: number) => {
    if (found.startsWith("'")) return quotations[Number(found.slice(1, -1))] ?? found;
    const name = nameOf(found) ?? found;
    return place === 0 ? capitalised(name) : name;
  });
}
