// The frame of the page: its header, the list of students, and which of them is open.
import { byId, html } from "../shell/dom";
import { classView } from "./class-view";
import { Judging } from "./items";
import { addressOf, button, linkTo, points, toggle } from "./parts";
import { needsTeacher, Queue } from "./queue";
import { isTypingIn, pointerAtRest, redraw } from "./redraw";
import type { Store } from "./store";
import { studentView } from "./student-view";
import type { Student } from "./types";

export class ReviewPage {
  private readonly queue = new Queue();
  private showsEveryone: boolean;
  private search = "";
  private judging?: Judging;
  private drawn = "";
  private drawings = 0;

  constructor(private readonly store: Store) {
    this.showsEveryone = !store.data.students.some(needsTeacher);
  }

  private get student(): Student | undefined {
    return this.store.data.students.find((one) => addressOf(one.key) === location.hash);
  }

  private get listed(): Student[] {
    const { students } = this.store.data;
    if (!this.showsEveryone) return this.queue.order(students);
    const wanted = this.search.toLowerCase();
    return students.filter((one) => `${one.name} ${one.key}`.toLowerCase().includes(wanted));
  }

  next(): void {
    if (this.showsEveryone) this.step(1);
    else this.open(this.queue.next(this.store.data.students, this.student?.key ?? "")?.key);
  }

  previous(): void {
    this.step(-1);
  }

  undo(): void {
    this.store.undo((key) => {
      this.judging = undefined;
      this.open(key);
    });
  }

  judge(level: number): void {
    this.judging?.choose(level);
    this.judging?.showCurrent();
  }

  /** With no key, it opens the class. */
  open(key = ""): void {
    if (addressOf(key) === (location.hash || "#")) return;
    history.pushState(null, "", addressOf(key));
    this.arrive();
  }

  arrive(): void {
    const { student } = this;
    this.judging = student && new Judging(student, this.store);
    void this.draw();
  }

  async draw(): Promise<void> {
    const drawing = ++this.drawings;
    const { student, store } = this;
    const work = student && (await store.workOf(student).catch(() => undefined));
    await pointerAtRest();
    if (drawing !== this.drawings) return;
    byId("trouble").textContent = store.trouble;
    byId("trouble").hidden = store.trouble === "";
    redraw(byId("top"), this.header());
    redraw(byId("people"), this.people());
    const main = byId("work");
    const isNew = this.drawn !== (student?.key ?? "");
    if ((student && !work) || (!isNew && isTypingIn(main))) return;
    if (isNew) main.replaceChildren();
    if (student && work) {
      this.judging ??= new Judging(student, store);
      redraw(main, studentView(student, work, this.judging, store));
    } else {
      redraw(main, classView(store));
    }
    this.drawn = student?.key ?? "";
    if (isNew) {
      document.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
      main.focus();
    }
  }

  private step(by: number): void {
    const { listed, student } = this;
    this.open(listed[listed.findIndex((one) => one === student) + by]?.key);
  }

  private header(): Node[] {
    const { store } = this;
    const left = store.data.students.filter(needsTeacher).length;
    const parts: Node[] = [
      html("h1", {}, html("a", { href: "#", id: "home" }, store.data.title)),
      html("b", { id: "left" }, left > 0 ? `${left} left` : "All settled"),
      button("previous", "Previous (P)", () => this.previous()),
      button("next", "Next (N)", () => this.next()),
    ];
    if (!store.serving) return parts;
    const undo = button("undo", "Undo (U)", () => this.undo());
    undo.disabled = !store.canUndo;
    const again = button("again", "Read the download again", () => store.gradeAgain());
    const gradebook = store.serving.hasGradebook ? ["gradebook.csv"] : [];
    const files = [...gradebook, "marks.csv", "feedback.zip"].map((name) =>
      html("a", { href: name, download: name, id: name }, name),
    );
    return [...parts, undo, again, html("span", { id: "saving" }), ...files];
  }

  private people(): Node[] {
    const tab = (id: string, label: string, showsEveryone: boolean): HTMLElement =>
      toggle(id, label, this.showsEveryone === showsEveryone, () => {
        this.showsEveryone = showsEveryone;
        void this.draw();
      });
    const tabs = html(
      "div",
      { class: "row" },
      tab("queue", "To settle", false),
      tab("everyone", "Everyone", true),
    );
    const open = this.student;
    const list = (students: Student[]): HTMLElement =>
      html("ul", {}, ...students.map((one) => entry(one, one === open)));
    if (this.showsEveryone) return [tabs, this.searchField(), list(this.listed)];
    const groups = this.queue.groups(this.store.data.students).flatMap(([cause, students]) => {
      const left = students.filter(needsTeacher).length;
      return [html("h2", {}, `${cause} (${left})`), list(students)];
    });
    return [tabs, ...groups];
  }

  private searchField(): HTMLElement {
    const label = "Find a student";
    const field = html("input", {
      id: "search",
      type: "search",
      placeholder: label,
      "aria-label": label,
    });
    field.value = this.search;
    field.addEventListener("input", () => {
      this.search = field.value;
      void this.draw();
    });
    return field;
  }
}

function entry(student: Student, isOpen: boolean): HTMLElement {
  const link = linkTo(
    student,
    html("span", {}, student.mark === null ? "?" : points(student.mark)),
  );
  link.classList.toggle("open", needsTeacher(student));
  if (isOpen) link.setAttribute("aria-current", "true");
  return html("li", {}, link);
}
