// What src/wasm/walk_json.cpp writes. Seats count from 0.
import type { Wording } from "../shell/flags";
import type { GameState } from "../shell/game-state";

export interface Jump {
  from: number;
  to: number;
}

export interface Board {
  length: number;
  /** 0 if some token starts off the board, else 1. */
  firstCell: number;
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
  /** What a house rule made the token do, or nothing. */
  note: string;
}

export interface HouseRule {
  name: string;
  help: string;
  isSwitch: boolean;
}

export interface WalkState extends GameState {
  game: "walk";
  houseRules: HouseRule[];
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

export interface Figure {
  value: number | null;
  missing: "" | "infinite" | "none" | "out of reach";
  reason: Wording;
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
  whyNoSeatOdds: Wording;
  roundsPerBar: number;
  bars: number[];
  whyNoBars: string;
  simulated: { seed: string; games: number; mean: number; wins: number[]; bars: number[] } | null;
}
