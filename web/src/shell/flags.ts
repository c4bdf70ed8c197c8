// On the page, a flag of the command line is a setting with a label.
import { capitalised } from "./words";

/** Sentences as src/wasm/wording.hpp writes them. */
export type Wording = (string | { flag: string })[];

const otherNames: Partial<Record<string, string>> = {
  board: "the link's board",
  cells: "the heat map",
};

/** A form shows each flag after its label. */
function nameOf(flag: string): string {
  const codes = [...document.querySelectorAll("form code")];
  const label = codes.find((code) => code.textContent === `--${flag}`)?.previousSibling;
  return otherNames[flag] ?? `“${label?.textContent?.trim() ?? capitalised(flag)}”`;
}

export function withLabels(wording: Wording): string {
  const pieces = wording.map((piece) => (typeof piece === "string" ? piece : nameOf(piece.flag)));
  const text = pieces.join("").trim();
  return wording[0] === "" ? capitalised(text) : text;
}
