// What src/wasm/check.cpp writes. Lines and columns count from 1.
import type { Wording } from "../shell/flags";

export interface Place {
  line: number;
  column: number;
  message: string;
}

export interface Fault {
  kind: string;
  fails: boolean;
  advice: Wording;
  places: Place[];
}

export interface Report {
  verdict: "pass" | "fail" | "unclear";
  games: number;
  rules: string;
  checks: { result: "held" | "broken" | "untested"; advice: Wording }[];
  faults: Fault[];
  remarks: { advice: Wording }[];
}
