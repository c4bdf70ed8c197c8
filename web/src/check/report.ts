// The referee's report: the verdict, each fault and doubt, and what came of each check.
import { byId, html } from "../shell/dom";
import { withLabels } from "../shell/flags";
import { capitalised, counted } from "../shell/words";
import { drawListing } from "./listing";
import type { Fault, Place, Report } from "./types";

const mostLinesNamed = 10;
const otherGame = "Neither game was found in it. This advice is for the one under “Game”.";
const otherRules = "For other rules, set them in the game's tab, and choose that under “Rules”.";

export function verdictInWords({ verdict, games, faults }: Report): string {
  const within = games > 0 ? ` in ${counted(games, "game")}` : "";
  if (verdict === "pass") return `Pass: no rule was broken${within}.`;
  const unread = games > 0 ? "not all" : "no game";
  if (verdict === "unclear") return `Unclear: ${unread} could be judged.`;
  return `Fail: ${counted(faults.filter(({ fails }) => fails).length, "fault")}${within}.`;
}

function lineButton({ line }: Place): HTMLElement {
  const button = html("button", { class: "chip" }, `Line ${line}`);
  button.addEventListener("click", () => byId(`line-${line}`).focus());
  return button;
}

function drawFault({ kind, fails, advice, places }: Fault): HTMLElement {
  const title = capitalised(kind.replaceAll("-", " ")) + (fails ? "" : " (breaks no rule)");
  return html(
    "div",
    { class: "finding" },
    html("h3", {}, title),
    html("p", {}, withLabels(advice)),
    html("div", { class: "amounts" }, ...places.slice(0, mostLinesNamed).map(lineButton)),
  );
}

function drawChecks({ checks }: Report): HTMLElement {
  const items = checks.map(({ result, advice }) =>
    html("li", { class: result }, html("b", {}, result), withLabels(advice)),
  );
  return html("ul", { class: "checks" }, ...items);
}

export function drawReport(report: Report, pasted: string): HTMLElement[] {
  const places = report.faults.flatMap((fault) => fault.places);
  return [
    html("p", { class: "aside" }, report.rules),
    ...(report.games === 0 ? [html("p", { class: "aside" }, otherGame)] : []),
    ...(report.verdict === "pass" ? [] : [html("p", { class: "aside" }, otherRules)]),
    ...report.faults.map(drawFault),
    ...(places.length > 0 ? [drawListing(pasted, places)] : []),
    ...report.remarks.map(({ advice }) => html("p", {}, withLabels(advice))),
    ...(report.games > 0 ? [html("h3", {}, "What was checked"), drawChecks(report)] : []),
  ];
}
