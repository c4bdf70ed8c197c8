// The pasted text with numbered lines, and each fault marked at its own.
import { html } from "../shell/dom";
import { counted } from "../shell/words";
import type { Place } from "./types";

/** Lines shown on each side of a fault. */
const context = 4;

function drawLine(number: number, text: string, places: Place[]): HTMLElement {
  const line = html("li", { id: `line-${number}` }, html("span", {}, String(number)));
  line.append(html("samp", {}, text));
  if (places.length === 0) return line;
  line.classList.add("faulty");
  line.tabIndex = -1;
  line.append(...places.map(({ message }) => html("p", {}, message)));
  return line;
}

export function drawListing(pasted: string, places: Place[]): HTMLElement {
  const lines = pasted.trimEnd().split("\n");
  const last = Math.max(lines.length, ...places.map(({ line }) => line));
  const around = ({ line }: Place): number[] =>
    Array.from({ length: 2 * context + 1 }, (_, step) => line - context + step);
  const shown = [...new Set(places.flatMap(around))].filter((line) => line >= 1 && line <= last);
  const items = shown
    .sort((a, b) => a - b)
    .flatMap((number, index) => {
      const skipped = number - 1 - (shown[index - 1] ?? 0);
      const gap = skipped > 0 ? [html("li", { class: "gap" }, counted(skipped, "line"))] : [];
      const faults = places.filter(({ line }) => line === number);
      return [...gap, drawLine(number, lines[number - 1] ?? "", faults)];
    });
  return html("ol", { class: "listing" }, ...items);
}
