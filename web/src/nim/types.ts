// What src/wasm/nim_json.cpp writes. Piles count from 0.
import type { Wording } from "../shell/flags";
import type { GameState } from "../shell/game-state";

export type Seat = 0 | 1;

export interface Player {
  name: string;
  human: boolean;
  plays: number;
  score: number;
}

export interface Move {
  pile: number;
  take: number;
  split: number;
  /** Whether it takes as many from each of two piles. */
  both: boolean;
}

/** A move, with every pile as it stands afterwards. */
export interface Outcome extends Move {
  leaves: number[];
}

export interface Turn extends Outcome {
  seat: Seat;
  words: string;
}

/** A legal amount, with the splits that may go with it. */
export interface Offer {
  pile: number;
  take: number;
  leastSplit: number;
  mostSplit: number;
}

export interface NimState extends GameState {
  game: "nim";
  takeExamples: string[];
  players: [Player, Player];
  splits: boolean;
  /** Whether it is a game of two piles in which a move may take from both. */
  paired: boolean;
  start: number[];
  turns: Turn[];
  offers: Offer[];
  /** 0 unless a move may take from both piles. */
  mostFromBoth: number;
  /** Whether there is no move at all. A game also ends when only the losing one is left. */
  stuck: boolean;
  toMove: Seat;
  winner: Seat | null;
  canUndo: boolean;
}

export interface Hint extends Move {
  advice: string;
  reason: string;
  columns: string[];
}

export interface Table {
  rows: { pile: number; wins: boolean | null; grundy: number | null; partner: number | null }[];
  whyIncomplete: Wording;
}

export interface Review {
  opening: Seat;
  turns: { favourite: Seat; better: (Outcome & { words: string }) | null }[];
}
