// How a game of Nim is put into words.
import { type Child, html } from "../shell/dom";
import { listed } from "../shell/words";
import type { NimState, Outcome, Seat, Turn } from "./types";

export function pilesOf(state: NimState): number[] {
  return state.turns.at(-1)?.leaves ?? state.start;
}

/** Leaves out the empty piles, unless the position is a pair. */
export function pilesToName(piles: number[], paired: boolean): number[] {
  return piles.filter((size) => size > 0 || paired);
}

export function pilesInWords(piles: number[], paired = false): string {
  const named = pilesToName(piles, paired);
  return named.length === 0 ? "none" : listed(named, "and");
}

/** Keeps a right-to-left name from reordering the words around it. */
export function nameOf(state: NimState, seat: Seat): HTMLElement {
  return html("bdi", {}, state.players[seat].name);
}

/** Each seat has a shape as well as a colour. */
export function badgeOf(seat: Seat): HTMLElement {
  return html("i", { class: `badge side-${seat}` });
}

/** Is empty after a split, whose own words give the sizes. */
export function leavingInWords({ paired }: NimState, { split, leaves }: Outcome): string {
  return split > 0 ? "" : `, leaving ${pilesInWords(leaves, paired)}`;
}

export function turnInWords(state: NimState, turn: Turn): Child[] {
  return [nameOf(state, turn.seat), ` ${turn.words}${leavingInWords(state, turn)}.`];
}

export function invitation(state: NimState): string {
  if (state.splits) {
    return state.offers.some((offer) => offer.take > 0)
      ? "Choose how many, then press the first marble to take."
      : "Press the last marble of the part to split off.";
  }
  if (state.mostFromBoth > 0) return "Take from one pile, or the same number from both.";
  if (state.start.length > 1) return "Take from any one pile.";
  const takes = state.offers.map((offer) => offer.take);
  const [least = 0, most = 0] = [takes[0], takes.at(-1)];
  const unbroken = takes.length > 2 && most - least + 1 === takes.length;
  return unbroken ? `Take ${least} to ${most}.` : `Take ${listed(takes, "or")}.`;
}

/** Says why a game is over, which is not plain while marbles are left. */
export function endingInWords(state: NimState): Child[] {
  const mover = nameOf(state, state.toMove);
  const left = pilesOf(state).reduce((sum, size) => sum + size, 0);
  if (state.stuck) return left > 0 ? [mover, " has no move."] : [];
  return [mover, ` would have to ${left === 1 ? "take the last marble" : "make the last move"}.`];
}

export function keysInWords(state: NimState): string {
  if (state.splits) return "On the marbles, arrows choose the place of the cut, and Enter cuts.";
  if (state.start.length > 1) return "Arrows choose a pile and a marble, and Enter takes.";
  return "On the marbles, arrows or digits choose and Enter takes.";
}
