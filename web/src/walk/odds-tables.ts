// The solved figures as text: the headline numbers, each seat's odds, and the chart's own values.
import { type Child, html } from "../shell/dom";
import { withLabels } from "../shell/flags";
import { capitalised, decimal, percent } from "../shell/words";
import { tagOf } from "./phrases";
import type { Figure, Odds } from "./types";

function figure(name: string, { value, missing, reason }: Figure, format = decimal): HTMLElement {
  const absent = missing === "infinite" ? "∞" : capitalised(missing);
  const shown = value === null ? absent : format(value);
  const title = capitalised(withLabels(reason));
  return html("div", { title }, html("dt", {}, name), html("dd", {}, shown));
}

export function drawFigures(odds: Odds, canTrap: boolean): HTMLElement[] {
  return [
    figure("Mean", odds.mean),
    figure("Median", odds.median),
    canTrap ? figure("Finishes", odds.finishes, percent) : figure("Likeliest", odds.mode),
    figure("Fewest", odds.shortest),
  ];
}

/** With several players the first one home ends the game, which is shorter than a token's walk. */
export function tokenInWords({ tokenMean, seatOdds }: Odds): string {
  if (seatOdds.length === 1 || tokenMean.value === null) return "";
  const mean = decimal(tokenMean.value);
  return `The first token home ends the game. One token alone needs a mean of ${mean} rounds.`;
}

export function drawLegend(odds: Odds): Child[] {
  if (odds.bars.length === 0) return [`The chart is ${odds.whyNoBars}.`];
  if (odds.bars.every((chance) => chance === 0)) return [];
  const span = odds.roundsPerBar > 1 ? `, ${decimal(odds.roundsPerBar)} rounds a bar` : "";
  const exact = html("span", { class: "exact" }, `Exact chance${span}`);
  return odds.simulated ? [exact, html("span", { class: "played" }, "Games played")] : [exact];
}

export function drawSeats({ seatOdds, whyNoSeatOdds, simulated }: Odds): HTMLElement[] {
  if (seatOdds.length === 0) {
    return [html("p", {}, `Each seat's odds are ${withLabels(whyNoSeatOdds)}.`)];
  }
  if (seatOdds.length === 1) return [];
  const seats = seatOdds.map((chance, seat) => {
    const played = simulated && percent((simulated.wins[seat] ?? 0) / simulated.games);
    return html(
      "li",
      {},
      tagOf(seat),
      html("b", {}, percent(chance)),
      html("small", {}, played ? `${played} played` : ""),
    );
  });
  const nobody = 1 - seatOdds.reduce((sum, chance) => sum + chance);
  const rest = nobody > 0.0005 ? [html("p", {}, `Nobody finishes: ${percent(nobody)}.`)] : [];
  const heading = html("h3", {}, "Chance of winning, at the start");
  return [heading, html("ul", {}, ...seats), ...rest];
}

export function drawNumbers({ bars, roundsPerBar, simulated }: Odds): HTMLElement {
  const row = (tag: "th" | "td", cells: string[]): HTMLElement =>
    html("tr", {}, ...cells.slice(0, simulated ? 3 : 2).map((text) => html(tag, {}, text)));
  const rows = bars.map((chance, bar) => {
    const first = bar * roundsPerBar;
    const rounds = roundsPerBar > 1 ? `${first} to ${first + roundsPerBar - 1}` : String(first);
    return row("td", [rounds, percent(chance, 2), percent(simulated?.bars[bar] ?? 0, 2)]);
  });
  return html("table", {}, row("th", ["Rounds", "Exact", "Played"]), ...rows);
}
