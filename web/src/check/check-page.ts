// The Check tab: it passes a program's output to the referee, and shows the report.
import { lastLinkOf } from "../shell/address";
import { byId, setText, sure } from "../shell/dom";
import { Engine, Refused } from "../shell/engine";
import { fieldsOf, type GameName, linkTo } from "../shell/links";
import { sentenceOf } from "../shell/notice";
import { withStorage } from "../shell/storage";
import { drawReport, verdictInWords } from "./report";
import type { Report } from "./types";

const controlNames = ["game", "rules", "language", "output", "words"] as const;

function control(name: (typeof controlNames)[number]): HTMLTextAreaElement | HTMLSelectElement {
  return byId(`check-${name}`) as HTMLTextAreaElement | HTMLSelectElement;
}

const patternExamples = { nim: "pile=# left", walk: "roll=you threw #" };

function chosenGame(): GameName {
  return control("game").value === "walk" ? "walk" : "nim";
}

function showPatternExample(): void {
  setText("check-example", patternExamples[chosenGame()]);
}

function exerciseLink(game: GameName): string {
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
        showPatternExample();
        this.withdraw();
      });
    }
    showPatternExample();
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

  /** Reads the text as the chosen game or, if that finds no game in it, as the other. */
  private async judge(pasted: string): Promise<{ game: GameName; report: Report }> {
    const chosen = chosenGame();
    const outcomes: (Report | Refused)[] = [];
    for (const game of [chosen, chosen === "nim" ? "walk" : "nim"] as const) {
      try {
        const report = await this.engine.ask<Report>("check", exerciseLink(game), pasted);
        if (report.games > 0) return { game, report };
        outcomes.push(report);
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        outcomes.push(error);
      }
    }
    const report = sure(outcomes[0]);
    if (report instanceof Refused) throw report;
    return { game: chosen, report };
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
      const { game, report } = await this.judge(pasted);
      if (version !== this.version) return;
      control("game").value = game;
      showPatternExample();
      this.tell(report.verdict, verdictInWords(report), drawReport(report, pasted));
    } catch (error) {
      if (version !== this.version) return;
      this.tell("unclear", `Nothing was checked. ${sentenceOf(error)}`);
    }
    byId("check-verdict").parentElement?.scrollIntoView({ block: "nearest" });
  }
}
