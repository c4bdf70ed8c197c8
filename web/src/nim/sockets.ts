// The marks left where marbles were taken, each in the shape of whoever took it.
import { html } from "../shell/dom";
import type { NimState, Turn } from "./types";

function socketsOfTurn({ seat, take }: Turn, latest: boolean): HTMLElement[] {
  const kind = `socket side-${seat}${latest ? " latest" : ""}`;
  return Array.from({ length: take }, () => html("i", { class: kind }));
}

/** Where piles never split, each keeps a mark for every marble that it has lost. */
export function socketsOf({ turns }: NimState, pile: number): HTMLElement[] {
  return turns.flatMap((turn) =>
    turn.both || turn.pile === pile ? socketsOfTurn(turn, turn === turns.at(-1)) : [],
  );
}

/** Where they do, only the last move is marked. It stands just before the rest of its pile. */
export function cutBefore({ turns }: NimState, pile: number): HTMLElement[] {
  const last = turns.at(-1);
  if (!last || pile !== last.pile + (last.split > 0 ? 1 : 0)) return [];
  const title = last.take > 0 ? ["Took", html("b", {}, String(last.take))] : ["Split"];
  return [
    html(
      "div",
      { class: `cut side-${last.seat}`, "aria-hidden": "true" },
      html("p", {}, ...title),
      html("div", { class: "row" }, ...socketsOfTurn(last, true)),
    ),
  ];
}
