// How a walk is put into words.
import { html } from "../shell/dom";
import { counted } from "../shell/words";
import type { Step, WalkState } from "./types";

const seatColours = 6;

export function letterOf(seat: number): string {
  return String.fromCharCode("A".charCodeAt(0) + seat);
}

export function seatClass(seat: number): string {
  return `side-${seat % seatColours}`;
}

export function tagOf(seat: number): HTMLElement {
  return html("span", { class: `tag ${seatClass(seat)}` }, letterOf(seat));
}

export function playerName(state: WalkState, seat: number): string {
  return state.positions.length > 1 ? `Player ${letterOf(seat)}` : "The player";
}

function moveInWords(state: WalkState, step: Step): string {
  const rolls = `${playerName(state, step.seat)} rolls ${step.roll}`;
  if (step.note) return `${rolls} and ${step.note}.`;
  if (step.walked.length === 0) return `${rolls} and stays on ${step.from}.`;
  const walks = step.bounced
    ? `${rolls}, bounces off ${state.board.length} and lands on ${step.landed}`
    : `${rolls}: from ${step.from} to ${step.landed}`;
  if (step.to === step.landed) return `${walks}.`;
  return `${walks}, then ${step.to > step.landed ? "up a ladder" : "down a snake"} to ${step.to}.`;
}

export function stepInWords(state: WalkState, step: Step): string {
  const waits = step.missed > 0 ? ` The token misses ${counted(step.missed, "round")}.` : "";
  return moveInWords(state, step) + waits + (step.again ? " That earns another roll." : "");
}
