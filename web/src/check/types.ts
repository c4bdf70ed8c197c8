// What src/wasm/check.cpp writes. Lines and columns count from 1.

export interface Place {
  line: number;
  column: number;
  message: string;
}

export interface Fault {
  kind: string;
  fails: boolean;
  message: string;
  cause: string;
  places: Place[];
}

export interface Report {
  verdict: "pass" | "fail" | "unclear";
  games: number;
  rules: string;
  checks: { result: "held" | "broken" | "untested"; claim: string; reason: string }[];
  faults: Fault[];
  doubts: { message: string; mend: string }[];
  notes: string[];
}
