// The mean rounds that a token still needs after landing on each cell, as a tint and a number.
import { byId, onPress, setText, svg } from "../shell/dom";
import { Engine } from "../shell/engine";
import { sentenceOf } from "../shell/notice";
import { decimal } from "../shell/words";
import type { Figure, Survey, WalkState } from "./types";

const key =
  "Each cell shows the mean rounds left to a token that lands there, counting any jump or wait. " +
  "Deeper orange is longer, and red may never end.";

function shortly({ value, missing }: Figure): string {
  if (missing === "infinite") return "∞";
  if (value === null) return missing === "none" ? "" : "?";
  return value >= 1e4 ? value.toExponential(0) : decimal(value, value < 100 ? 1 : 0);
}

export class HeatMap {
  private readonly engine = new Engine();
  private readonly labels = svg("g", { class: "heat" });
  private state: WalkState | undefined;
  private survey: Survey | undefined;
  private wanted = false;

  constructor() {
    onPress("walk-heat", () => {
      this.wanted = !this.wanted;
      byId("walk-heat").setAttribute("aria-pressed", String(this.wanted));
      if (this.state) void this.show(this.state);
    });
  }

  async show(state: WalkState): Promise<void> {
    this.reset();
    this.state = state;
    if (!this.wanted) return;
    const isCurrent = (): boolean => state === this.state && this.wanted;
    try {
      const survey = await this.engine.ask<Survey>("cells", state.link);
      if (!isCurrent()) return;
      this.survey = survey;
      this.paint();
      setText("walk-heat-key", key);
    } catch (error) {
      if (isCurrent()) setText("walk-heat-key", sentenceOf(error));
    }
  }

  /** Drops work on a board that is no longer shown. */
  reset(): void {
    this.state = this.survey = undefined;
    this.engine.stop();
    this.paint();
    setText("walk-heat-key", "");
  }

  /** Lays the figures, if there are any, over the board as it is now drawn. */
  paint(): void {
    const figures = new Map(this.survey?.cells.map(({ cell, meanLeft }) => [cell, meanLeft]));
    const most = Math.max(1, ...[...figures.values()].map(({ value }) => value ?? 0));
    this.labels.replaceChildren();
    byId("walk-board").classList.toggle("with-heat", this.survey !== undefined);
    for (const cell of byId("walk-board").querySelectorAll<SVGElement>(".cell")) {
      const figure = figures.get(Number(cell.dataset.cell));
      const label = figure ? shortly(figure) : "";
      cell.classList.toggle("endless", label === "∞");
      cell.classList.toggle("heated", typeof figure?.value === "number");
      cell.style.setProperty("--heat", String((figure?.value ?? 0) / most));
      const transform = cell.getAttribute("transform") ?? "";
      if (label) this.labels.append(svg("text", { class: "number", transform, y: 40 }, label));
    }
    byId("walk-board").querySelector("svg")?.append(this.labels);
  }
}
