// The tokens on the board, and how they hop, bounce and slide.
import { byId, prefersStillness, sure, svg } from "../shell/dom";
import { drawBoard } from "./board-art";
import { courseOf } from "./jump-art";
import { cellSize, Layout, type Point } from "./layout";
import { letterOf, seatClass } from "./phrases";
import type { Step, WalkState } from "./types";

const hopTime = 190;
const longestWalk = 1800;
const slideTime = 700;
const narrowScreen = matchMedia("(max-width: 40rem)");

function placed({ x, y }: Point, scale = 1): string {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

export class BoardView {
  private shown: { state: WalkState; layout: Layout } | undefined;
  private tokens: SVGElement[] = [];
  private readonly trail = svg("g", { class: "trail" });

  /** `redrawn` is called when the shape of the screen has made it draw a new picture. */
  constructor(redrawn: () => void) {
    narrowScreen.addEventListener("change", () => {
      if (this.shown) this.draw(this.shown.state);
      redrawn();
    });
  }

  draw(state: WalkState): void {
    const layout = new Layout(state.board, narrowScreen.matches);
    this.shown = { state, layout };
    this.tokens = state.positions.map((_, seat) =>
      svg(
        "g",
        { class: `token ${seatClass(seat)}` },
        svg("circle", { r: 29 }),
        svg("text", {}, state.positions.length > 1 ? letterOf(seat) : "P"),
      ),
    );
    const picture = drawBoard(state.board, layout);
    picture.append(this.trail, ...this.tokens);
    byId("walk-board").replaceChildren(picture);
    byId("walk").classList.toggle("tall", layout.rows > 5);
    this.place(state);
  }

  /** Puts every token where it rests. Those that share a cell stand in a ring. */
  place(state: WalkState): void {
    const { layout } = sure(this.shown);
    this.shown = { state, layout };
    for (const [seat, cell] of state.positions.entries()) {
      const sharers = state.positions.filter((other) => other === cell).length;
      const rank = state.positions.slice(0, seat).filter((other) => other === cell).length;
      const [angle, radius] = [Math.PI * (1 + (2 * rank) / sharers), sharers > 1 ? 22 : 0];
      const { x, y } = layout.centreOf(cell);
      const spot = { x: x + radius * Math.cos(angle), y: y + 11 + 0.8 * radius * Math.sin(angle) };
      const token = sure(this.tokens[seat]);
      for (const animation of token.getAnimations()) animation.cancel();
      token.style.transform = placed(spot, sharers > 1 ? 0.76 : 1);
    }
    this.showTrail(state.steps.at(-1), layout);
  }

  /** Walks a token through its step. `haste` of 2 takes half the time. */
  async walk(step: Step, haste: number): Promise<void> {
    if (prefersStillness()) return;
    const { layout } = sure(this.shown);
    const token = sure(this.tokens[step.seat]);
    const spotOf = (cell: number): Point => {
      const { x, y } = layout.centreOf(cell);
      return { x, y: y + 11 };
    };
    const glide = async (points: Point[], duration: number): Promise<void> => {
      const frames = points.map((point) => ({ transform: placed(point) }));
      await token.animate(frames, { duration: duration / haste, fill: "forwards" }).finished;
    };
    this.trail.replaceChildren();
    token.parentNode?.append(token);
    const stops = [step.from, ...(step.walked.length > 0 ? step.walked : [step.from])].map(spotOf);
    try {
      await glide(hops(stops), Math.min(hopTime * (stops.length - 1), longestWalk));
      if (step.to !== step.landed) {
        const course = courseOf(spotOf(step.landed), spotOf(step.to));
        await glide(Array.from({ length: 13 }, (_, piece) => course(piece / 12, 0)), slideTime);
      }
    } catch {
      // The walk was cancelled, because the token has been placed elsewhere.
    }
  }

  /** Leaves the last step on show, so that a bounce can be seen without any motion. */
  private showTrail(step: Step | undefined, layout: Layout): void {
    this.trail.replaceChildren();
    if (!step) return;
    const turn = step.bounced ? step.walked.indexOf(Math.max(...step.walked)) : Infinity;
    let from = layout.centreOf(step.from);
    for (const [index, cell] of step.walked.entries()) {
      const to = layout.centreOf(cell);
      const back = index > turn;
      const [edge, bow] = back ? [40, 52] : [-40, -52];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const bend = dy === 0 ? `${dx / 2} ${bow}` : `${from.x < cellSize ? -90 : 90} ${dy / 2}`;
      const d = `M${from.x} ${from.y + edge}q${bend} ${dx} ${dy}`;
      this.trail.append(svg("path", { class: back ? "back" : "", d }));
      from = to;
    }
    if (step.bounced) {
      const { x, y } = layout.centreOf(Math.max(...step.walked));
      const wall = { class: "wall", x: x - 47, y: y - 47, width: 94, height: 94, rx: 14 };
      this.trail.append(svg("rect", wall));
    }
  }
}

function hops(stops: Point[]): Point[] {
  const arcs = stops.slice(1).flatMap((to, index) => {
    const from = sure(stops[index]);
    return [0.25, 0.5, 0.75, 1].map((along) => ({
      x: from.x + (to.x - from.x) * along,
      y: from.y + (to.y - from.y) * along - 150 * along * (1 - along),
    }));
  });
  return [sure(stops[0]), ...arcs];
}
