// The Check tab: it passes a program's output to the referee, and shows the report.
import { lastLinkOf } from "../shell/address";
import { byId, setText } from "../shell/dom";
import { Engine } from "../shell/engine";
import { fieldsOf, linkTo } from "../shell/links";
import { sentenceOf } from "../shell/notice";
import { withStorage } from "../shell/storage";
import { drawReport, verdictInWords } from "./report";
import type { Report } from "./types";

const controlNames = ["game", "rules", "language", "output", "words"] as const;

function control(name: (typeof controlNames)[number]): HTMLTextAreaElement | HTMLSelectElement {
  return byId(`check-${name}`) as HTMLTextAreaElement | HTMLSelectElement;
}

function exerciseLink(): string {
  const game = control("game").value === "walk" ? "walk" : "nim";
  const rules = control("rules").value === "own" ? fieldsOf(lastLinkOf(game) ?? "") : {};
  const wording = { language: control("language").value, pattern: control("words").value };
  return linkTo(game, { ...rules, ...wording, moves: "" });
}

export class CheckPage {
  private readonly engine = new Engine();
  /** Rises with each change, so that no report is shown beside another text than its own. */
  private version = 0;

  constructor() {
    for (const name of controlNames) {
      const key = `nimwalk-check-${name}`;
      const kept = withStorage("sessionStorage", (storage) => storage.getItem(key));
      if (kept) control(name).value = kept;
      control(name).addEventListener("input", () => {
        withStorage("sessionStorage", (storage) => storage.setItem(key, control(name).value));
        this.withdraw();
      });
    }
    byId("check-form").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.check();
    });
  }

  show(): void {
    byId("check").hidden = false;
    this.withdraw();
  }

  hide(): void {
    byId("check").hidden = true;
    this.withdraw();
  }

  private withdraw(): void {
    this.version += 1;
    this.engine.stop();
    this.tell("", "Paste a program's output, and press Check.");
  }

  private tell(verdict: string, headline: string, report: HTMLElement[] = []): void {
    byId("check-verdict").className = verdict;
    setText("check-verdict", headline);
    byId("check-report").replaceChildren(...report);
  }

  private async check(): Promise<void> {
    this.withdraw();
    const version = this.version;
    // The engine's text would end at a zero byte.
    const pasted = control("output").value.replaceAll("\0", "\ufffd");
    if (pasted.trim() === "") {
      control("output").focus();
      return;
    }
    this.tell("", "Checking…");
    try {
      const report = await this.engine.ask<Report>("check", exerciseLink(), pasted);
      if (version !== this.version) return;
      this.tell(report.verdict, verdictInWords(report), drawReport(report, pasted));
    } catch (error) {
      if (version !== this.version) return;
      this.tell("unclear", `Nothing was checked. ${sentenceOf(error)}`);
    }
    byId("check-verdict").parentElement?.scrollIntoView({ block: "nearest" });
  }
}
