// What src/marking/handback/class_page.cpp writes.

export type Ruling = "held" | "broken" | number;

export interface Decision {
  mark: number | null;
  comment: string;
  lateDays: number | null;
  answer: string[];
  pattern: string[];
  checks: Record<string, Ruling>;
}

export interface Question {
  kind: "whole-class" | "unbuilt" | "unsure" | "hidden" | "late" | "judged" | "replaced";
  /** The same for all whom one decision could settle. */
  cause: string;
  text: string;
  checks: string[];
  doubt?: Doubt;
}

export interface Person {
  key: string;
  name: string;
  decision: Decision;
}

export type Award = "earned" | "excused" | "lost" | "blocked" | "undecided";

export interface Student extends Person {
  verdict: "pass" | "fail" | "unclear";
  mark: number | null;
  soFar: number;
  work: string;
  shape: string;
  isLate: boolean;
  lateDays: number | null;
  notices: string[];
  /** One for each line of the rubric. */
  lines: [Award, number][];
  faults: string[];
  deductions: [string, number][];
  questions: Question[];
}

export interface RubricLine {
  name: string;
  claim: string;
  worth: number;
  /** Only an item, which the teacher judges, has these two. */
  levels?: [string, number][];
  shows?: string[];
}

export interface Class {
  title: string;
  rules: string;
  outOf: number;
  warnings: string[];
  rubric: RubricLine[];
  lists: { title: string; names: string[] }[];
  absentees: Person[];
  students: Student[];
}

export interface Fault {
  kind: string;
  fails: boolean;
  message: string;
  cause: string;
  mend: string;
  example: string;
  replay?: string;
}

export interface Doubt {
  message: string;
  mend: string;
  example: string;
  question: string;
  flag: "answer" | "pattern" | "";
  key: string;
}

export interface Member {
  declaration: string;
  line: number;
  access: string;
  comment: string;
  isField: boolean;
}

export interface Outline {
  name: string;
  file: string;
  parents: string;
  comment: string;
  line: number;
  members: Member[];
}

export interface Source {
  path: string;
  text: string;
  isCut: boolean;
}

export interface Remark {
  source: number;
  line: number;
  kind: string;
  said: string;
}

export interface Work {
  report: { faults: Fault[]; notes: string[] };
  feedback: string;
  /** One for each line of the rubric. */
  reasons: string[];
  classes: Outline[];
  sources: Source[];
  marks: Remark[];
}

/** What only `nimwalk review` can tell. */
export interface Serving {
  version: number;
  hasGradebook: boolean;
  warnings: string[];
}

export interface Change {
  key: string;
  was: Decision;
  now: Decision;
}
