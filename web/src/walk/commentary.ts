// The words around the board: whose roll it is, the die, the traps and the moves so far.
import { byId, html, setText } from "../shell/dom";
import { counted, listed } from "../shell/words";
import { playerName, stepInWords, tagOf } from "./phrases";
import type { WalkState } from "./types";

const mostTrapsNamed = 8;
const noTraps = " There is no trap: a token can always reach the end.";

/** The places of the pips of 1 to 6, on a grid of nine. */
const pips = ["4", "26", "246", "0268", "02468", "023568"];

export function showDie(roll: number | undefined): void {
  const places = roll === undefined ? undefined : pips[roll - 1];
  const face = places
    ? Array.from("012345678", (place) => html("i", { class: places.includes(place) ? "pip" : "" }))
    : [html("b", {}, String(roll ?? "?"))];
  byId("walk-die").replaceChildren(...face);
}

function headline(state: WalkState): string {
  const several = state.positions.length > 1;
  if (state.obstacle !== null) return "The game cannot go on";
  if (state.winner !== null) {
    const rounds = counted(state.rounds, "round");
    return several
      ? `${playerName(state, state.winner)} wins after ${rounds}!`
      : `The game ends after ${rounds}!`;
  }
  const round = `Round ${state.nextRound}`;
  return several ? `${round}:\n${playerName(state, state.toMove)} to roll` : round;
}

function trapsInWords(traps: number[]): string {
  const more = traps.length - mostTrapsNamed;
  const names = [...traps.slice(0, mostTrapsNamed), ...(more > 0 ? [`${more} more`] : [])];
  const cells = `${traps.length > 1 ? "cells" : "cell"} ${listed(names, "and")}`;
  return `This board can trap a token: no rolls lead to the end from ${cells}, marked ✕.`;
}

function positions({ positions, board }: WalkState): HTMLElement[] {
  const each = positions.map((cell, seat) =>
    positions.length > 1
      ? html("li", {}, tagOf(seat), ` on ${cell} `, html("small"))
      : html("li", {}, `Token on ${cell}`),
  );
  return [...each, html("li", {}, `Goal: ${board.length}`)];
}

export function showCommentary(state: WalkState): void {
  const last = state.steps.at(-1);
  const { traps, length } = state.board;
  const aim = state.winner === null ? `Roll the die, and head for cell ${length}.` : "";
  const news = last ? stepInWords(state, last) : aim;
  setText("walk-turn", headline(state));
  setText("walk-news", state.obstacle ?? news);
  byId("walk-rules").textContent = state.rules + (traps.length === 0 ? noTraps : "");
  byId("walk-positions").replaceChildren(...positions(state));
  byId("walk-traps").hidden = traps.length === 0;
  byId("walk-traps").textContent = trapsInWords(traps);
  const moves = state.steps.map((step) =>
    html("li", {}, html("b", {}, `Round ${step.round}`), stepInWords(state, step)),
  );
  byId("walk-log").replaceChildren(...moves.reverse());
  showDie(last?.roll);
}
