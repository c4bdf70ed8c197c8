// Who needs the teacher, grouped by cause. Those who are settled keep their place, so that the
// list does not shift under the pointer and Previous leads back to them.
import type { Student } from "./types";

export function needsTeacher(student: Student): boolean {
  return student.questions.length > 0;
}

export class Queue {
  private readonly causes = new Map<string, string>();

  /** Returns each cause with its students, the largest group first. */
  groups(students: Student[]): [string, Student[]][] {
    const groups = new Map<string, Student[]>();
    for (const student of students) {
      const cause = student.questions[0]?.cause ?? this.causes.get(student.key);
      if (cause === undefined) continue;
      this.causes.set(student.key, cause);
      const group = groups.get(cause) ?? [];
      group.push(student);
      groups.set(cause, group);
    }
    const isFirst = (group: Student[]): number =>
      Number(group.some((one) => one.questions[0]?.kind === "whole-class"));
    return [...groups].sort(([, a], [, b]) => isFirst(b) - isFirst(a) || b.length - a.length);
  }

  order(students: Student[]): Student[] {
    return this.groups(students).flatMap(([, group]) => group);
  }

  /** Returns the next who is still open, going round the end. */
  next(students: Student[], key: string): Student | undefined {
    const order = this.order(students);
    const after = order.findIndex((one) => one.key === key) + 1;
    return [...order.slice(after), ...order.slice(0, after)].find(needsTeacher);
  }
}
