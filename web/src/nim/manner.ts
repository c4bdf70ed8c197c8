// What is chosen before a marble is pressed: how many to take where a move may split a pile, or
// whether to take from both piles.
import { byId, html } from "../shell/dom";
import type { Move, NimState } from "./types";

/** Returns each choice's number and label. */
function choicesIn(state: NimState): [number, string][] {
  if (state.mostFromBoth > 0) return [[1, "From one pile"], [2, "From both piles"]];
  const takes = state.splits ? [...new Set(state.offers.map((offer) => offer.take))] : [];
  return takes.sort((a, b) => a - b).map((take) => [take, take ? `Take ${take}` : "Only split"]);
}

export class Manner {
  private readonly group = byId("nim-amounts");
  private chosen = 0;

  constructor(private readonly changed: () => void) {}

  /** Offers the position's choices, and chooses that of a move if one is given. */
  show(state: NimState, move?: Move): void {
    // While the computer thinks, nothing is on offer, and the marbles should not shift.
    if (state.offers.length === 0 && state.winner === null) return;
    const choices = choicesIn(state);
    if (!state.splits) this.chosen = move?.both ? 2 : 1;
    else if (move) this.chosen = move.take;
    if (!choices.some(([value]) => value === this.chosen)) this.chosen = choices[0]?.[0] ?? 0;
    const hadFocus = this.group.contains(document.activeElement);
    this.group.hidden = choices.every(([value]) => value === 0);
    this.group.replaceChildren(...choices.map(([value, label]) => this.radio(value, label)));
    if (hadFocus) this.group.querySelector<HTMLElement>(":checked")?.focus();
  }

  /** Returns the moves of the chosen manner that a pile's marbles stand for. */
  movesOn(state: NimState, pile: number): Move[] {
    if (state.mostFromBoth > 0 && this.chosen === 2) {
      const length = state.offers.length > 0 ? state.mostFromBoth : 0;
      return Array.from({ length }, (_, less) => ({ pile, take: less + 1, split: 0, both: true }));
    }
    return state.offers
      .filter((offer) => offer.pile === pile && (!state.splits || offer.take === this.chosen))
      .flatMap(({ take, leastSplit, mostSplit }) =>
        Array.from({ length: mostSplit - leastSplit + 1 }, (_, step) => ({
          pile,
          take,
          split: leastSplit + step,
          both: false,
        })),
      );
  }

  private radio(value: number, label: string): HTMLElement {
    const radio = html("input", { type: "radio", name: "amount", value });
    radio.checked = value === this.chosen;
    radio.addEventListener("change", () => {
      this.chosen = value;
      this.changed();
    });
    return html("label", { class: "chip" }, radio, label);
  }
}
