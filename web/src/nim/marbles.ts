// Draws the piles. Each move that the engine offers is a marble that can be pressed.
import { byId, html } from "../shell/dom";
import { counted } from "../shell/words";
import { Manner } from "./manner";
import { steerByKeys } from "./marble-keys";
import { pilesInWords, pilesOf } from "./phrases";
import { cutBefore, socketsOf } from "./sockets";
import { shapeTray } from "./tray-shape";
import type { Move, NimState } from "./types";

function marblesIn(pile: Element): Element[] {
  return [...pile.querySelectorAll(".marble")];
}

function labelOf({ take, split, both }: Move, size: number): string {
  if (both) return `Take ${take} from both piles`;
  const left = pilesInWords([split, size - take - split]);
  return take === 0 ? `Split into ${left}` : `Take ${take}, leaving ${left}`;
}

export class Marbles {
  private readonly tray = byId("nim-marbles");
  private readonly manner = new Manner(() => {
    if (this.state) this.showPiles(this.state);
  });
  private state: NimState | undefined;
  private hint: Move | undefined;

  constructor(private readonly play: (move: Move) => void) {
    steerByKeys(this.tray);
  }

  show(state: NimState): void {
    this.state = state;
    this.hint = undefined;
    this.manner.show(state);
    this.showPiles(state);
  }

  /** Rings the marble that makes this move, or none. */
  point(hint: Move | undefined): void {
    this.hint = hint;
    if (!this.state) return;
    if (hint && (this.state.splits || this.state.mostFromBoth > 0)) {
      this.manner.show(this.state, hint);
      this.showPiles(this.state);
    }
    this.ringHint();
  }

  focus(): void {
    (this.tray.querySelector("button") ?? this.tray).focus({ preventScroll: true });
  }

  private ringHint(): void {
    const wanted = this.hint && entryOf(this.hint);
    for (const marble of this.tray.querySelectorAll("button")) {
      marble.classList.toggle("hinted", marble.dataset.move === wanted);
    }
  }

  private showPiles(state: NimState): void {
    const hadFocus = this.tray.contains(document.activeElement);
    const piles = pilesOf(state);
    shapeTray(this.tray, state);
    this.tray.replaceChildren(
      ...piles.flatMap((size, pile) => {
        if (!state.splits) return this.pile(state, pile);
        return [...cutBefore(state, pile), ...(size > 0 ? [this.pile(state, pile)] : [])];
      }),
    );
    this.tray.querySelector("button")?.setAttribute("tabindex", "0");
    this.ringHint();
    if (hadFocus) this.focus();
  }

  private pile(state: NimState, pile: number): HTMLElement {
    const piles = pilesOf(state);
    const size = piles[pile] ?? 0;
    const marbles = Array.from({ length: size }, () => html("i", { class: "marble" }));
    for (const move of this.manner.movesOn(state, pile)) {
      const place = state.splits && move.take > 0 ? move.split : move.split + move.take - 1;
      marbles[place] = this.button(move, place, size, marbles);
    }
    const sockets = state.splits ? [] : socketsOf(state, pile);
    const title = html("p", {}, `Pile ${pile + 1}`, html("b", {}, String(size)));
    const label = `Pile ${pile + 1}, ${counted(size, "marble")}`;
    return html(
      "div",
      { class: "pile", role: "group", "aria-label": label },
      ...(piles.length > 1 || state.splits ? [title] : []),
      html("div", { class: "row" }, ...sockets, ...marbles),
    );
  }

  private button(move: Move, place: number, size: number, row: HTMLElement[]): HTMLElement {
    const label = labelOf(move, size);
    const button = html(
      "button",
      { class: "marble", tabindex: -1, "aria-label": label, "data-move": entryOf(move) },
      String(place + 1),
    );
    const [from, to] = move.take === 0 ? [0, move.split] : [move.split, move.split + move.take];
    const lift = (lifted: boolean): void => {
      const rows = move.both ? [...this.tray.children].map(marblesIn) : [row];
      for (const [index, marble] of rows.flatMap((marbles) => [...marbles.entries()])) {
        marble.classList.toggle("lifted", lifted && from <= index && index < to);
      }
    };
    button.addEventListener("pointermove", () => lift(true));
    button.addEventListener("focus", () => lift(button.matches(":focus-visible")));
    button.addEventListener("pointerleave", () => lift(false));
    button.addEventListener("blur", () => lift(false));
    button.addEventListener("click", () => this.play(move));
    return button;
  }
}

/** Returns the move as a link spells it. */
export function entryOf(move: Move): string {
  return move.both ? `both:${move.take}` : `${move.pile + 1}:${move.take}:${move.split}`;
}
