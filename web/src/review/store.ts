// The class, and each change to it. Requests go one at a time, so that each builds on the last.
import { byId, sure } from "../shell/dom";
import type { Change, Class, Decision, Person, Serving, Student, Work } from "./types";

export type Edit = (decision: Decision) => Partial<Decision>;

const gone = "nimwalk review has stopped, so nothing can be saved. Start it again.";

async function request<Answer>(path: string, body?: unknown): Promise<Answer> {
  const post = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(path, post).catch(() => Promise.reject(new Error(gone)));
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

function embedded(id: string): unknown {
  return JSON.parse(sure(byId(id).textContent));
}

export class Store {
  /** Why the last change was not saved, or why the class cannot be read. */
  trouble = "";
  pending = 0;
  onChange = (): void => undefined;
  private isTroubleOfReading = false;
  private turn = Promise.resolve();
  private readonly history: { changes: Change[]; topic: string }[] = [];

  private constructor(
    /** Null in index.html, which can only be read. */
    public serving: Serving | null,
    public data: Class,
  ) {}

  static async open(): Promise<Store> {
    if (document.getElementById("class")) return new Store(null, embedded("class") as Class);
    return new Store(...(await request<[Serving, Class]>("class")));
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  get people(): Person[] {
    return [...this.data.students, ...this.data.absentees];
  }

  async workOf(student: Student): Promise<Work> {
    const index = this.data.students.findIndex((one) => one.key === student.key);
    return this.serving ? request(`student/${index}`) : (embedded(`student-${index}`) as Work);
  }

  /** Edits in a row with the same topic, such as the typing of a comment, are undone as one. */
  decide(edits: [Person, Edit][], topic = ""): void {
    this.change(async () => {
      const decisions = new Map(this.people.map((one) => [one.key, one.decision]));
      const changes = edits.map(([{ key, decision }, edit]) => {
        const was = decisions.get(key) ?? decision;
        return { key, was, now: { ...was, ...edit(was) } };
      });
      await this.load("decide", changes);
      const last = this.history.at(-1);
      if (topic && last?.topic === topic) sure(last.changes[0]).now = sure(changes[0]).now;
      else this.history.push({ changes, topic });
    });
  }

  /** Receives what to do with the key of the first student whose decision is taken back. */
  undo(show: (key: string) => void): void {
    this.change(async () => {
      const changes = this.history.pop()?.changes;
      if (!changes) return;
      await this.load(
        "decide",
        changes.map(({ key, was, now }) => ({ key, was: now, now: was })),
      );
      show(sure(changes[0]).key);
    });
  }

  gradeAgain(): void {
    this.change(() => this.load("grade", {}));
  }

  /** Takes in whatever was edited or graded outside this page. */
  async follow(): Promise<void> {
    await (this.turn = this.turn.then(async () => {
      const before = [this.serving, this.trouble];
      try {
        if ((await request("version")) !== this.serving?.version) await this.load("class");
        if (this.isTroubleOfReading) this.trouble = "";
        this.isTroubleOfReading = false;
      } catch (failure) {
        this.trouble = (failure as Error).message;
        this.isTroubleOfReading = true;
      }
      if (before[0] !== this.serving || before[1] !== this.trouble) this.onChange();
    }));
  }

  private async load(path: string, body?: unknown): Promise<void> {
    [this.serving, this.data] = await request<[Serving, Class]>(path, body);
  }

  private change(work: () => Promise<void>): void {
    if (!this.serving) return;
    this.pending += 1;
    document.body.ariaBusy = "true";
    this.turn = this.turn.then(async () => {
      try {
        await work();
        this.trouble = "";
      } catch (failure) {
        this.trouble = `Not saved. ${(failure as Error).message}`;
      }
      this.isTroubleOfReading = false;
      this.pending -= 1;
      document.body.ariaBusy = String(this.pending > 0);
      this.onChange();
    });
  }
}
