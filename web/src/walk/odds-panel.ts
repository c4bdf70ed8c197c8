// Solves and simulates the board in view. It has an engine of its own, so that play never waits.
import { freshSeed } from "../shell/links";
import { byId, enable, onPress, sure } from "../shell/dom";
import { Engine } from "../shell/engine";
import { sentenceOf } from "../shell/notice";
import { decimal } from "../shell/words";
import { Chart } from "./chart";
import { drawFigures, drawLegend, drawNumbers, drawSeats, tokenInWords } from "./odds-tables";
import type { Odds, WalkState } from "./types";

export class OddsPanel {
  private readonly engine = new Engine();
  private readonly chart = new Chart();
  private state: WalkState | undefined;
  /** The first simulation takes the game's seed, so that a whole class sees the same one. */
  private nextSeed = "";

  constructor() {
    onPress("walk-simulate", () => {
      void this.ask(sure(this.state), this.nextSeed);
      this.nextSeed = freshSeed();
    });
  }

  show(state: WalkState): void {
    this.reset();
    this.state = state;
    this.nextSeed = state.settings.seed ?? "";
    void this.ask(state, "");
  }

  /** Drops work on a board that is no longer shown. */
  reset(): void {
    this.state = undefined;
    this.engine.stop();
    this.chart.show(undefined);
    for (const part of ["figures", "token", "legend", "seats", "numbers", "simulated"]) {
      byId(`walk-${part}`).replaceChildren();
    }
  }

  private async ask(state: WalkState, seed: string): Promise<void> {
    enable("walk-simulate", false);
    try {
      const odds = await this.engine.ask<Odds>("odds", state.link, seed);
      if (state === this.state) this.draw(odds, state.board.traps.length > 0);
    } catch (error) {
      if (state === this.state) byId("walk-simulated").textContent = sentenceOf(error);
    }
    if (state === this.state) enable("walk-simulate", state.board.traps.length === 0);
  }

  private draw(odds: Odds, canTrap: boolean): void {
    const { simulated } = odds;
    byId("walk-chart").hidden = odds.bars.every((chance) => chance === 0);
    this.chart.show(odds);
    byId("walk-figures").replaceChildren(...drawFigures(odds, canTrap));
    byId("walk-token").textContent = tokenInWords(odds);
    byId("walk-legend").replaceChildren(...drawLegend(odds));
    byId("walk-seats").replaceChildren(...drawSeats(odds));
    byId("walk-numbers").replaceChildren(drawNumbers(odds));
    const note = canTrap ? "Games that may never end cannot be simulated." : "";
    byId("walk-simulated").textContent = simulated
      ? `Their mean is ${decimal(simulated.mean)} rounds, with seed ${simulated.seed}.`
      : note;
  }
}
