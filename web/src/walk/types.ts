// What src/wasm/walk_json.cpp writes. Seats count from 0.
import type { GameState } from "../shell/game-page";

export interface Jump {
  from: number;
  to: number;
}

export interface Board {
  length: number;
  start: number;
  jumps: Jump[];
  waits: { cell: number; rounds: number }[];
  traps: number[];
}

export interface Step {
  seat: number;
  round: number;
  roll: number;
  from: number;
  walked: number[];
  landed: number;
  to: number;
  bounced: boolean;
  missed: number;
  again: boolean;
}

export interface WalkState extends GameState {
  game: "walk";
  board: Board;
  /** Only the latest, oldest first. */
  steps: Step[];
  positions: number[];
  toMove: number;
  rolled: number;
  rounds: number;
  nextRound: number;
  winner: number | null;
  obstacle: string | null;
}

/** A reason starts "infinite:", "none:" or "out of reach:". */
export interface Figure {
  value: number | null;
  reason: string;
}

export interface Survey {
  cells: { cell: number; meanLeft: Figure }[];
}

export interface Odds {
  finishes: Figure;
  mean: Figure;
  tokenMean: Figure;
  shortest: Figure;
  mode: Figure;
  median: Figure;
  seatOdds: number[];
  whyNoSeatOdds: string;
  roundsPerBar: number;
  bars: number[];
  whyNoBars: string;
  simulated: { seed: string; games: number; mean: number; wins: number[]; bars: number[] } | null;
}
