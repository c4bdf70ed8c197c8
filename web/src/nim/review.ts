// After a game: a line runs in the lane of whoever held the win, and crosses where it was lost.
import { html, sure, svg } from "../shell/dom";
import { counted } from "../shell/words";
import { badgeOf, leavingInWords, nameOf, pilesInWords, pilesToName } from "./phrases";
import type { NimState, Review, Seat } from "./types";

/** Each position has a tile with its own piece of the line, so that the tiles can wrap. */
function track(state: NimState, review: Review): HTMLElement {
  const holders = [review.opening, ...review.turns.map((turn) => turn.favourite)];
  const positions = [state.start, ...state.turns.map((turn) => turn.leaves)];
  const y = (seat: Seat): number => 25 + 50 * seat;
  const tiles = holders.map((seat, index) => {
    const towards = (x: number, neighbour: Seat | undefined): string =>
      neighbour === undefined ? "" : `M50 ${y(seat)}L${x} ${(y(seat) + y(neighbour)) / 2}`;
    const d = towards(0, holders[index - 1]) + towards(100, holders[index + 1]);
    const slip = review.turns[index - 1]?.better ? " slip" : "";
    const piles = pilesToName(sure(positions[index]), state.paired);
    const stop = { class: `stop side-${seat}${slip}`, style: `top:${y(seat)}%` };
    return html(
      "div",
      {},
      svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, svg("path", { d })),
      html("span", stop, piles.join(" ") || "0"),
    );
  });
  const letters = Math.max(...tiles.map((tile) => tile.textContent?.length ?? 0));
  return html("div", { class: "track", style: `--letters:${letters}` }, ...tiles);
}

function lanes(state: NimState, review: Review): HTMLElement {
  return html(
    "div",
    { class: "lanes", "aria-hidden": "true" },
    html("p", {}, badgeOf(0), nameOf(state, 0), ", above"),
    html("p", {}, badgeOf(1), nameOf(state, 1), ", below"),
    track(state, review),
  );
}

function slips(state: NimState, review: Review): HTMLElement[] {
  return review.turns.flatMap(({ better }, index) => {
    if (!better) return [];
    const turn = sure(state.turns[index]);
    const before = pilesInWords(state.turns[index - 1]?.leaves ?? state.start, state.paired);
    const words =
      ` let a win go at ${before}, leaving ${pilesInWords(turn.leaves, state.paired)}. ` +
      `To keep it, ${better.words}${leavingInWords(state, better)}.`;
    return html("li", {}, nameOf(state, turn.seat), words);
  });
}

/** The last slip decided the game. Beginners make dozens before it, so those are folded away. */
function listSlips(all: HTMLElement[]): HTMLElement[] {
  const list = (items: HTMLElement[]): HTMLElement => html("ul", { class: "slips" }, ...items);
  const earlier = all.slice(0, -1);
  const summary = html("summary", {}, counted(earlier.length, "earlier slip"));
  const folded = earlier.length > 0 ? [html("details", {}, summary, list(earlier))] : [];
  return [list(all.slice(-1)), ...folded];
}

export function drawReview(state: NimState, review: Review): HTMLElement[] {
  const lost = slips(state, review);
  const verdict =
    lost.length > 0
      ? "A ✕ marks each move that let it go, and the last of them decided the game."
      : "Nobody let a win go.";
  return [
    html("h3", {}, "Who held the win"),
    html("p", {}, nameOf(state, review.opening), ` held it at the start. ${verdict}`),
    lanes(state, review),
    ...listSlips(lost),
  ];
}
