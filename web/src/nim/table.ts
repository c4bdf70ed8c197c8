// The table of winning and losing piles, with the advice that holds for the rules in view.
import { html } from "../shell/dom";
import { withLabels } from "../shell/flags";
import { pilesOf } from "./phrases";
import type { NimState, Table } from "./types";

function advice(state: NimState, hasValues: boolean): string {
  if (!hasValues) {
    return (
      "A circled pile loses for whoever starts a game with it. " +
      "Later, who wins also depends on the last move: ask for a hint."
    );
  }
  const alone = "A circled pile, on its own, loses for the player to move";
  const values = "The small number is its Grundy value";
  if (state.start.length === 1 && !state.splits) {
    const zero = "which is 0 for a loss only if the last move wins";
    return `${alone}, so try to leave a circled pile. ${values}, ${zero}.`;
  }
  return state.settings.last === "wins"
    ? `${alone}. ${values}. With several piles, leave values whose nim-sum is 0: ` +
        "written in binary, they have an even number of ones in every column."
    : `${alone}. ${values}. When the last move loses, neither tells who wins with several ` +
        "piles: ask for a hint.";
}

function drawPiles(state: NimState, { rows }: Table): HTMLElement[] {
  const present = pilesOf(state);
  const cells = rows
    .filter(({ wins }) => wins !== null)
    .map(({ pile, wins, grundy }) =>
      html(
        "li",
        { class: wins ? "wins" : "loses", "aria-current": String(present.includes(pile)) },
        html("b", {}, String(pile)),
        html("span", { class: "unseen" }, wins ? " wins " : " loses "),
        ...(grundy === null ? [] : [html("small", {}, String(grundy))]),
      ),
    );
  const hasValues = rows.some(({ grundy }) => grundy !== null);
  return [html("p", {}, advice(state, hasValues)), html("ol", { class: "piles" }, ...cells)];
}

function drawPairs({ rows }: Table): HTMLElement[] {
  const pairs = rows.flatMap(({ pile, partner }) =>
    partner !== null && pile <= partner ? html("li", {}, `${pile} and ${partner}`) : [],
  );
  const key = "Each pair loses for the player to move, so try to leave one.";
  return [html("p", {}, key), html("ol", { class: "pairs" }, ...pairs)];
}

export function drawTable(state: NimState, table: Table): HTMLElement[] {
  const paired = table.rows.some(({ partner }) => partner !== null);
  return [
    html("h3", {}, "Winning and losing piles"),
    ...(paired ? drawPairs(table) : drawPiles(state, table)),
    html("p", { class: "warning" }, withLabels(table.whyIncomplete)),
  ];
}
