// The words around the marbles: whose turn it is, the scores and the moves so far.
import { byId, type Child, html } from "../shell/dom";
import { counted } from "../shell/words";
import {
  badgeOf,
  endingInWords,
  invitation,
  keysInWords,
  nameOf,
  pilesOf,
  turnInWords,
} from "./phrases";
import type { NimState, Seat } from "./types";

function headline(state: NimState): Child[] {
  if (state.winner !== null) {
    return [badgeOf(state.winner), nameOf(state, state.winner), " is the winner!"];
  }
  const doing = state.players[state.toMove].human ? ", your turn" : " is thinking…";
  return [badgeOf(state.toMove), nameOf(state, state.toMove), doing];
}

function news(state: NimState): Child[] {
  const last = state.turns.at(-1);
  const told = last ? [...turnInWords(state, last), " "] : [];
  if (state.winner !== null) return [...told, html("strong", {}, ...endingInWords(state))];
  return state.offers.length > 0 ? [...told, html("strong", {}, invitation(state))] : told;
}

function scoreCard(state: NimState, seat: Seat): HTMLElement {
  const { score, plays } = state.players[seat];
  const active = (state.winner ?? state.toMove) === seat ? " active" : "";
  return html(
    "div",
    { class: `card score side-${seat}${active}` },
    html("h2", {}, badgeOf(seat), nameOf(state, seat)),
    html("p", {}, html("b", {}, String(score)), ` won of ${counted(plays, "play")}`),
  );
}

export function showCommentary(state: NimState): void {
  const marbles = pilesOf(state).reduce((sum, size) => sum + size, 0);
  byId("nim-turn").replaceChildren(...headline(state));
  byId("nim-news").replaceChildren(...news(state));
  byId("nim-count").replaceChildren(html("b", {}, String(marbles)), " left");
  byId("nim-goal").textContent = `Whoever makes the last move ${state.settings.last ?? ""}.`;
  byId("nim-keys").textContent = keysInWords(state);
  byId("nim-rules").textContent = state.rules;
  byId("nim-scores").replaceChildren(scoreCard(state, 0), scoreCard(state, 1));
  const moves = state.turns.map((turn) =>
    html("li", {}, badgeOf(turn.seat), html("span", {}, ...turnInWords(state, turn))),
  );
  byId("nim-log").replaceChildren(...moves.reverse());
}
