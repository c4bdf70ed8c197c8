// The hint, the table and the review. They have an engine of their own, so that play never waits.
import { byId, html, onPress } from "../shell/dom";
import { Engine } from "../shell/engine";
import { sentenceOf } from "../shell/notice";
import { drawReview } from "./review";
import { drawTable } from "./table";
import type { Hint, Move, NimState, Review, Table } from "./types";

function drawHint(hint: Hint): HTMLElement[] {
  const columns = hint.columns.length > 0 ? [html("pre", {}, hint.columns.join("\n"))] : [];
  return [html("h3", {}, hint.advice), html("p", {}, hint.reason), ...columns];
}

export class Adviser {
  private readonly engine = new Engine();
  private readonly wanted = { hint: false, table: false };
  private justOpened: string | undefined;
  private state: NimState | undefined;

  constructor(private readonly point: (hint: Move | undefined) => void) {
    for (const topic of ["hint", "table"] as const) {
      onPress(`nim-${topic}-toggle`, () => {
        this.want(topic, !this.wanted[topic]);
        this.justOpened = this.wanted[topic] ? topic : undefined;
        this.point(undefined);
        if (this.state) this.show(this.state);
      });
    }
  }

  /** Drops work on a game that is no longer shown. */
  reset(): void {
    this.state = undefined;
    this.want("hint", false);
    this.engine.stop();
    for (const topic of ["hint", "table", "review"]) byId(`nim-${topic}`).replaceChildren();
  }

  /** Withdraws the hint, which a move has made wrong, until the next position is shown. */
  withdraw(): void {
    this.state = undefined;
    byId("nim-hint").setAttribute("aria-busy", "true");
  }

  show(state: NimState): void {
    this.state = state;
    const over = state.winner !== null;
    if (over) this.want("hint", false); // The next game's answers are not given unasked.
    else byId("nim-review").replaceChildren();
    void this.fill("hint", this.wanted.hint, state, (hint: Hint) => {
      this.point(hint);
      return drawHint(hint);
    });
    void this.fill("review", over, state, (review: Review) => drawReview(state, review));
    void this.fill("table", this.wanted.table, state, (table: Table) => drawTable(state, table));
  }

  private want(topic: "hint" | "table", wanted: boolean): void {
    this.wanted[topic] = wanted;
    byId("nim").classList.toggle(`with-${topic}`, wanted);
    byId(`nim-${topic}-toggle`).setAttribute("aria-expanded", String(wanted));
  }

  private async fill(
    topic: string,
    wanted: boolean,
    state: NimState,
    draw: (answer: never) => HTMLElement[],
  ): Promise<void> {
    const drawer = byId(`nim-${topic}`);
    drawer.hidden = !wanted;
    if (!wanted) return;
    const put = (content: () => HTMLElement[]): void => {
      if (state !== this.state || drawer.hidden) return;
      drawer.replaceChildren(...content());
      drawer.removeAttribute("aria-busy");
      if (this.justOpened !== topic) return;
      this.justOpened = undefined;
      drawer.scrollIntoView({ block: "nearest" });
    };
    try {
      const answer = await this.engine.ask<never>(topic, state.link);
      put(() => draw(answer));
    } catch (error) {
      put(() => [html("p", { class: "warning" }, `There is no ${topic}. ${sentenceOf(error)}`)]);
    }
  }
}
