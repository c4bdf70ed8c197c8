// The walk's half of the page: it asks the engine for rolls, and shows them one at a time.
import { byId, enable, onPress, pause, prefersStillness } from "../shell/dom";
import type { Engine } from "../shell/engine";
import { GamePage } from "../shell/game-page";
import type { Fields } from "../shell/links";
import { type Preset, Presets } from "../shell/presets";
import { BoardView } from "./board-view";
import { Chances } from "./chances";
import { showCommentary, showDie } from "./commentary";
import { HeatMap } from "./heat-map";
import { OddsPanel } from "./odds-panel";
import type { WalkState } from "./types";
import { WalkSettings } from "./walk-settings";

/** More rolls than any game may have. */
const allRolls = "1e9";
const runningHaste = 1.6;

const plain = { again: "", wait: "" };
const presets: Preset[] = [
  { name: "Classroom", fields: { ...plain, board: "classroom" } },
  { name: "Snakes & Ladders", fields: { ...plain, board: "snakes" }, extras: { players: "2" } },
  { name: "A trap", fields: { ...plain, length: "10", die: "2..3", overshoot: "stay", jump: "" } },
];

export class WalkPage extends GamePage<WalkState> {
  private readonly heatMap = new HeatMap();
  private readonly board = new BoardView(() => this.heatMap.paint());
  private readonly chances = new Chances();
  private readonly odds = new OddsPanel();
  private readonly settings = new WalkSettings((fields) => this.apply("design", fields, []));
  private readonly presets = new Presets("walk-presets", presets, (it) => this.startOrSay(it));
  /** Stands for the run in hand, so that a paused run cannot be revived by a later one. */
  private run: symbol | undefined;

  constructor(engine: Engine) {
    super("walk", engine);
    onPress("walk-roll", () => {
      this.setRun(undefined);
      return this.roll(1);
    });
    onPress("walk-run", () => this.runOrPause());
    onPress("walk-skip", () => this.skip());
    onPress("walk-undo", () => this.undo());
    onPress("walk-again", () => this.startOrSay({ ...this.state.settings, seed: "" }));
    onPress("walk-settings-open", () => {
      this.setRun(undefined);
      this.settings.open(this.state.settings);
    });
  }

  override hide(): void {
    super.hide();
    this.setRun(undefined);
    this.odds.reset();
    this.heatMap.reset();
    this.chances.reset();
  }

  protected draw(): void {
    this.setRun(undefined);
    const { houseRules, settings } = this.state;
    this.presets.mark(settings, !houseRules.some(({ name }) => settings[name]));
    this.settings.offer(houseRules);
    this.chances.reset();
    this.board.draw(this.state);
    this.settle();
    this.odds.show(this.state);
    void this.heatMap.show(this.state);
  }

  protected fieldsAtStart(): Fields {
    return { rolled: "" };
  }

  protected standsAt(link: string): boolean {
    return link === this.state.link;
  }

  private get canRoll(): boolean {
    return this.state.winner === null && this.state.obstacle === null;
  }

  private settle(): void {
    if (!this.canRoll) this.setRun(undefined);
    this.board.place(this.state);
    showCommentary(this.state);
    this.chances.show(this.state);
    for (const id of ["walk-roll", "walk-run", "walk-skip"]) enable(id, this.canRoll);
    enable("walk-undo", this.state.rolled > 0 || this.leaptFrom !== undefined);
    byId("walk-again").classList.toggle("primary", !this.canRoll);
  }

  /** Resolves, when the token has come to rest, to whether a roll was made. */
  private async roll(haste: number): Promise<boolean> {
    this.settle();
    if (!this.canRoll || !(await this.advance("1"))) return false;
    const unchanged = this.watch();
    const step = this.state.steps.at(-1);
    showDie(step?.roll);
    if (step) await this.board.walk(step, haste);
    if (unchanged()) this.settle();
    return true;
  }

  private async runOrPause(): Promise<void> {
    const run = this.run ? undefined : Symbol();
    this.setRun(run);
    while (run && this.run === run) {
      if (await this.roll(runningHaste)) await pause(prefersStillness() ? 600 : 250);
      else if (this.run === run) this.setRun(undefined);
    }
  }

  private async skip(): Promise<void> {
    this.setRun(undefined);
    const { link } = this.state;
    if (!(await this.advance(allRolls))) return;
    this.noteLeap(link);
    this.settle();
  }

  private async undo(): Promise<void> {
    this.setRun(undefined);
    const { rolled } = this.state;
    if (!this.leaptFrom) {
      if (await this.advance("", this.linkWith({ rolled: String(rolled - 1) }))) this.settle();
    } else if (await this.leapBack()) {
      if (rolled > 0) this.settle();
      else this.draw();
    }
  }

  private setRun(run: symbol | undefined): void {
    this.run = run;
    byId("walk-run").textContent = run ? "Pause" : "Let it run";
    // A screen reader could not keep up with a run, so it hears only where the run stops.
    byId("walk-status").setAttribute("aria-live", run ? "off" : "polite");
  }
}
