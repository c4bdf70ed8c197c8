// What the views of the two games share: how a game is started, played on and put in the address.
import { writeAddress } from "./address";
import { byId, sure } from "./dom";
import type { Engine } from "./engine";
import type { GameLinks } from "./link-dialog";
import { type Fields, fieldsOf, type GameName, linkTo } from "./links";
import { hideNotice, sentenceOf, showNotice } from "./notice";
import { offerPrinting } from "./printing";

export interface GameState {
  game: GameName;
  link: string;
  rules: string;
  settings: Fields;
}

export abstract class GamePage<State extends GameState> {
  private current: State | undefined;
  /** Rises whenever the game changes, so that slow work can tell that it is out of date. */
  private version = 0;
  private asking = false;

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

  /** Starts a new game, or rejects and leaves the old one. */
  protected async start(fields: Fields): Promise<void> {
    const state = await this.engine.ask<State>("play", linkTo(this.name, fields));
    if (byId(this.name).hidden) return;
    hideNotice();
    writeAddress(this.name, state.link, true);
    this.show(state);
  }

  /** Takes up a dialog's settings. The game goes on if they change no more than `harmless`. */
  protected apply(fields: Fields, harmless: string[]): Promise<void> {
    const changed = Object.entries(fields).filter(([key, it]) => it !== this.state.settings[key]);
    if (!changed.every(([key]) => harmless.includes(key))) return this.start(fields);
    if (changed.length === 0) return Promise.resolve();
    return this.start({ ...fieldsOf(this.state.link), ...Object.fromEntries(changed) });
  }

  protected startOrSay(fields: Fields): Promise<void> {
    return this.start(fields).catch((error: unknown) => showNotice(sentenceOf(error)));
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

  private adopt(state: State): void {
    this.version += 1;
    this.current = state;
  }
}
