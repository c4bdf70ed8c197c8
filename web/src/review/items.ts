// The items that the teacher judges, each beside what the student wrote that bears on it.
import { html } from "../shell/dom";
import { diagramAbout } from "./diagram";
import { card, points, rule, toggle } from "./parts";
import type { Store } from "./store";
import type { RubricLine, Student, Work } from "./types";

/** One student's items. The keys 1 to 9 judge the current one, and move on to the next. */
export class Judging {
  private current = -1;

  constructor(
    private readonly student: Student,
    private readonly store: Store,
  ) {
    this.resume(student);
  }

  private resume({ decision }: Student): void {
    this.current = this.items.findIndex((item) => !(item.name in decision.checks));
  }

  private get items(): RubricLine[] {
    return this.store.data.rubric.filter((line) => line.levels);
  }

  choose(level: number, index = this.current): void {
    const item = this.items[index];
    const chosen = item?.levels?.[level];
    if (!item || !chosen || !this.store.serving) return;
    this.store.decide([[this.student, rule([item.name], chosen[1])]]);
    this.current = index + 1;
  }

  showCurrent(): void {
    document.getElementById(`item-${this.current}`)?.scrollIntoView({ block: "start" });
  }

  /** Receives the student as they are now. */
  cards(student: Student, work: Work): HTMLElement[] {
    if (!this.items[this.current] && this.store.pending === 0) this.resume(student);
    return this.items.map((item, index) => {
      const levels = (item.levels ?? []).map(([words, worth], level) => {
        const label = html(
          "span",
          {},
          html("kbd", {}, `${level + 1}`),
          ` ${words} (${points(worth)})`,
        );
        const isChosen = student.decision.checks[item.name] === worth;
        return toggle(`item-${index}-${level}`, label, isChosen, () => this.choose(level, index));
      });
      const choice = html("fieldset", { class: "row", "aria-label": item.claim }, ...levels);
      choice.disabled = !this.store.serving;
      const made = card(item.claim, choice, diagramAbout(item.shows ?? [], work));
      made.id = `item-${index}`;
      made.classList.toggle("current", index === this.current && !choice.disabled);
      return made;
    });
  }
}
