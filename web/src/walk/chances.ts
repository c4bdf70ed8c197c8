// Each seat's chance of winning from where the game stands, beside its position.
import { byId } from "../shell/dom";
import { Engine } from "../shell/engine";
import { percent } from "../shell/words";
import type { WalkState } from "./types";

export class Chances {
  private readonly engine = new Engine();
  private state: WalkState | undefined;
  private asking = false;

  /** Fills in the list of positions, which must be this state's. */
  show(state: WalkState): void {
    const isRace = state.positions.length > 1 && state.winner === null && state.obstacle === null;
    this.state = isRace ? state : undefined;
    if (!this.asking) void this.ask();
  }

  /** Drops work on a board that is no longer shown. */
  reset(): void {
    this.state = undefined;
    this.engine.stop();
  }

  /** Only the latest standing is asked about, so that a quick game leaves no queue. */
  private async ask(): Promise<void> {
    this.asking = true;
    for (let asked: WalkState | undefined; this.state && this.state !== asked; ) {
      asked = this.state;
      const { seatOdds } = await this.engine
        .ask<{ seatOdds: number[] }>("chances", asked.link)
        .catch(() => ({ seatOdds: [] })); // The odds panel says what is wrong with a board.
      if (asked !== this.state) continue;
      for (const [seat, slot] of byId("walk-positions").querySelectorAll("small").entries()) {
        const chance = seatOdds[seat];
        slot.textContent = chance === undefined ? "" : `wins ${percent(chance, 0)}`;
      }
    }
    this.asking = false;
  }
}
