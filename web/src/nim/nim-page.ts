// Nim's half of the page: it passes moves to the engine, and shows what comes back.
import { byId, enable, onPress, pause, prefersStillness } from "../shell/dom";
import type { Engine } from "../shell/engine";
import { GamePage } from "../shell/game-page";
import { type Fields, fieldsOf, linkTo } from "../shell/links";
import { Presets } from "../shell/presets";
import { Adviser } from "./adviser";
import { showCommentary } from "./commentary";
import { entryOf, Marbles } from "./marbles";
import { NimSettings } from "./nim-settings";
import type { NimState } from "./types";

const thinkingTime = 800;

const presets = [
  { name: "Classic", fields: { take: "half", last: "loses", pile: "10..100" } },
  { name: "21 sticks", fields: { take: "1..3", last: "loses", pile: "21" } },
  { name: "3-4-5", fields: { take: "any", last: "wins", pile: "3,4,5" } },
  { name: "Kayles", fields: { take: "kayles", last: "wins", pile: "12" } },
  { name: "Fibonacci", fields: { take: "fibonacci", last: "wins", pile: "20" } },
  { name: "Wythoff", fields: { take: "wythoff", last: "wins", pile: "9,12" } },
];

/** Returns the game as it was before the computer's reply, if it has just made one. */
function beforeReply(state: NimState, earlier: NimState): NimState | undefined {
  const reply = state.turns.at(-1);
  if (!reply || state.players[reply.seat].human) return undefined;
  const turns = state.turns.slice(0, -1);
  const players = earlier.players;
  return { ...state, turns, players, toMove: reply.seat, winner: null, offers: [] };
}

export class NimPage extends GamePage<NimState> {
  private readonly marbles = new Marbles((move) => void this.play(entryOf(move)));
  private readonly adviser = new Adviser((hint) => this.marbles.point(hint));
  private readonly settings = new NimSettings((fields) =>
    this.apply("play", fields, ["name", "second"]),
  );
  private readonly presets = new Presets("nim-presets", presets, (fields) =>
    this.startOrSay({ ...this.state.settings, ...fields, seed: "" }),
  );

  constructor(engine: Engine) {
    super("nim", engine);
    // A held key would otherwise play on through whole games.
    byId("nim").addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
    onPress("nim-undo", () => this.undo());
    onPress("nim-new", () => this.play("n"));
    onPress("nim-again", () => this.play("n"));
    onPress("nim-settings-open", () => this.settings.open(this.state.settings));
  }

  override hide(): void {
    super.hide();
    this.adviser.reset();
  }

  protected draw(): void {
    this.presets.mark(this.state.settings);
    this.settings.suggestTakes(this.state.takeExamples);
    this.adviser.reset();
    this.drawMoment(this.state);
    this.adviser.show(this.state);
  }

  /** A later game's deal depends on all that went before, so its link states the deal instead. */
  protected fieldsAtStart(): Fields {
    const fresh = { moves: "", name: "", second: "" };
    if (!this.entries.includes("n")) return fresh;
    const { start, turns, toMove, players } = this.state;
    const first = players[turns[0]?.seat ?? toMove].human ? "human" : "computer";
    return { ...fresh, pile: start.join(), first };
  }

  /** Moves that were taken back stay in a link, so those are not compared. */
  protected standsAt(link: string): boolean {
    const withoutMoves = (it: string): string => linkTo("nim", { ...fieldsOf(it), moves: "" });
    const isAtStart = !this.state.canUndo && !this.entries.includes("n");
    return isAtStart && withoutMoves(link) === withoutMoves(this.state.link);
  }

  /** What the people have done in all the games so far. */
  private get entries(): string[] {
    return fieldsOf(this.state.link).moves?.split(",") ?? [];
  }

  /** Whether the last entry ended a game or began one, which "u" cannot take back. */
  private get isBetweenGames(): boolean {
    const last = this.entries.at(-1);
    return last === "n" || (last !== undefined && this.state.winner !== null);
  }

  private async undo(): Promise<void> {
    if (this.isBetweenGames) {
      const earlier = this.linkWith({ moves: this.entries.slice(0, -1).join() });
      if (await this.advance("", earlier)) this.draw();
    } else if (this.leaptFrom) {
      if (await this.leapBack()) this.draw();
    } else {
      await this.play("u");
    }
  }

  private async play(entry: string): Promise<void> {
    const earlier = this.state;
    if (!(await this.advance(entry))) return;
    this.adviser.withdraw();
    const unchanged = this.watch();
    const thinking = entry === "u" ? undefined : beforeReply(this.state, earlier);
    if (thinking && !prefersStillness()) {
      this.drawMoment(thinking);
      await pause(thinkingTime);
      if (!unchanged()) return;
    }
    this.drawMoment(this.state);
    this.adviser.show(this.state);
  }

  private drawMoment(state: NimState): void {
    const hadFocus = byId("nim").contains(document.activeElement);
    const over = state.winner !== null;
    const thinking = state !== this.state;
    showCommentary(state);
    this.marbles.show(state);
    const canUndo = state.canUndo || this.isBetweenGames || this.leaptFrom !== undefined;
    enable("nim-undo", !thinking && canUndo);
    byId("nim-again").hidden = !over;
    for (const id of ["nim-new", "nim-hint-toggle", "nim-keys"]) byId(id).hidden = over;
    // Never to Play again, where one Enter too many would sweep the review away.
    const focus = document.activeElement;
    if (hadFocus && (focus === document.body || focus?.closest("[hidden]"))) this.marbles.focus();
  }
}
