// What the views of the two games share: how a game is started, played on and put in the address.
import { writeAddress } from "./address";
import { byId, sure } from "./dom";
import type { Engine } from "./engine";
import type { GameState } from "./game-state";
import type { GameLinks } from "./link-dialog";
import { type Fields, fieldsOf, type GameName, linkTo } from "./links";
import { hideNotice, sentenceOf, showNotice } from "./notice";
import { offerPrinting } from "./printing";

export abstract class GamePage<State extends GameState> {
  private current: State | undefined;
  /** Rises whenever the game changes, so that slow work can tell that it is out of date. */
  private version = 0;
  private asking = false;
  private readonly leaps: { from: string; to: string }[] = [];

  constructor(
    private readonly name: GameName,
    private readonly engine: Engine,
  ) {
    offerPrinting(name, () => this.state);
  }

  /** Shows a game as it stands, in place of whatever was there. */
  show(state: State): void {
    this.adopt(state);
    byId(this.name).hidden = false;
    this.draw();
  }

  hide(): void {
    this.version += 1;
    byId(this.name).hidden = true;
  }

  links(): GameLinks {
    return { start: this.linkWith(this.fieldsAtStart()), now: this.state.link };
  }

  protected abstract draw(): void;

  /** Returns the fields that take the link back to the start of the game in view. */
  protected abstract fieldsAtStart(): Fields;

  /** Returns whether the game is as this link leaves it. */
  protected abstract standsAt(link: string): boolean;

  protected linkWith(changes: Fields): string {
    return linkTo(this.name, { ...fieldsOf(this.state.link), ...changes });
  }

  protected get state(): State {
    return sure(this.current);
  }

  /** Returns a test of whether the game is still as it is now. */
  protected watch(): () => boolean {
    const version = this.version;
    return () => version === this.version;
  }

  /** Starts a new game, or rejects and leaves the old one. Undo can bring the old one back. */
  protected async start(fields: Fields): Promise<void> {
    this.replaceBy(await this.engine.ask<State>("play", linkTo(this.name, fields)));
  }

  /**
   * Takes up a dialog's settings, by a question that judges them. The game goes on if, as the
   * engine spells them, they change no more than `harmless`.
   */
  protected async apply(question: string, fields: Fields, harmless: string[]): Promise<void> {
    const fresh = await this.engine.ask<State>(question, linkTo(this.name, fields));
    const changed = Object.entries(fresh.settings).filter(
      ([key, text]) => text !== this.state.settings[key],
    );
    if (!changed.every(([key]) => harmless.includes(key))) {
      this.replaceBy(fresh);
    } else if (changed.length > 0) {
      if (await this.advance("", this.linkWith(Object.fromEntries(changed)))) this.draw();
    }
  }

  protected startOrSay(fields: Fields): Promise<void> {
    return this.start(fields).catch((error: unknown) => showNotice(sentenceOf(error)));
  }

  /** Notes that the game in view came from this link by something other than a move. */
  protected noteLeap(from: string, to = this.state.link): void {
    this.leaps.push({ from, to });
  }

  /** Returns the link before the latest leap, if the game stands where that ended. */
  protected get leaptFrom(): string | undefined {
    const leap = this.leaps.at(-1);
    return leap && this.standsAt(leap.to) ? leap.from : undefined;
  }

  /** Resolves to whether it has gone back to that link, without drawing. */
  protected async leapBack(): Promise<boolean> {
    const hasLeapt = await this.advance("", this.leaptFrom);
    if (hasLeapt) this.leaps.pop();
    return hasLeapt;
  }

  /** Plays on from a link, without drawing. Resolves to whether the game has changed. */
  protected async advance(argument: string, link = this.state.link): Promise<boolean> {
    if (this.asking) return false;
    const unchanged = this.watch();
    this.asking = true;
    try {
      const state = await this.engine.ask<State>("play", link, argument);
      if (!unchanged()) return false;
      writeAddress(this.name, state.link);
      this.adopt(state);
      return true;
    } catch (error) {
      if (unchanged()) showNotice(sentenceOf(error));
      return false;
    } finally {
      this.asking = false;
    }
  }

  private replaceBy(state: State): void {
    if (byId(this.name).hidden) return;
    hideNotice();
    this.noteLeap(this.state.link, state.link);
    writeAddress(this.name, state.link, true);
    this.show(state);
  }

  private adopt(state: State): void {
    this.version += 1;
    this.current = state;
  }
}
