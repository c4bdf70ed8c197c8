// Printing the game in view, or a worksheet on its rules. styles/print.css lays out the paper.
import { byId, html, onPress } from "./dom";
import { Engine } from "./engine";
import type { GameState } from "./game-state";
import { sentenceOf, showNotice } from "./notice";

interface Worksheet {
  task: string;
  exercises: { question: string; answer: string }[];
}

const engine = new Engine();

function drawWorksheet(state: GameState, { task, exercises }: Worksheet): HTMLElement[] {
  const title = byId(`show-${state.game}`).textContent ?? "";
  const board = byId(state.game).querySelector("#walk-board svg")?.cloneNode(true);
  const sheet = (heading: string, answered: boolean, ...above: Node[]): HTMLElement => {
    const items = exercises.map(({ question, answer }) =>
      html("li", {}, html("span", {}, question), html("b", {}, answered ? answer : "")),
    );
    return html(
      "section",
      {},
      html("h2", {}, `${title}: ${heading} ${state.settings.seed ?? ""}`),
      html("p", {}, state.rules),
      ...above,
      html("h3", {}, task),
      html("ol", {}, ...items),
    );
  };
  return [sheet("worksheet", false, ...(board ? [board] : [])), sheet("answer key", true)];
}

async function printWorksheet(state: GameState): Promise<void> {
  try {
    const worksheet = await engine.ask<Worksheet>("worksheet", state.link);
    if (worksheet.exercises.length === 0) throw new Error("These rules leave nothing to ask.");
    byId("worksheet").replaceChildren(...drawWorksheet(state, worksheet));
    print();
  } catch (error) {
    showNotice(`There is no worksheet. ${sentenceOf(error)}`);
  }
}

export function offerPrinting(game: string, stateNow: () => GameState): void {
  onPress(`${game}-worksheet`, () => printWorksheet(stateNow()));
  onPress(`${game}-print`, () => print());
}

/** Makes any printing but a worksheet's give what is on screen, with the review unfolded. */
export function prepareForPaper(): void {
  let unfolded: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    unfolded.push(...document.querySelectorAll<HTMLDetailsElement>("#nim details:not([open])"));
    for (const details of unfolded) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of unfolded) details.open = false;
    unfolded = [];
  });
  // Not every browser says when it has printed.
  for (const event of ["afterprint", "keydown", "pointerdown"]) {
    addEventListener(event, () => byId("worksheet").replaceChildren(), true);
  }
}
