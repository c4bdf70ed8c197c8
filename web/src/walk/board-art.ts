// The board as a picture: its cells, its traps and its jumps.
import { svg } from "../shell/dom";
import { counted } from "../shell/words";
import { drawLadder, drawSnake } from "./jump-art";
import type { Layout } from "./layout";
import type { Board } from "./types";

function drawCell(cell: number, board: Board, layout: Layout): SVGElement {
  const { x, y } = layout.centreOf(cell);
  const kind = cell === board.length ? "goal" : cell === 0 ? "off" : cell % 2 ? "odd" : "even";
  const transform = `translate(${x} ${y})`;
  const group = svg("g", { class: `cell ${kind}`, transform, "data-cell": cell });
  group.append(svg("rect", { x: -47, y: -47, width: 94, height: 94, rx: 14 }));
  if (kind === "goal") group.append(svg("path", { d: "M-8 36V-6L26 6L-2 16V36Z" }));
  if (board.traps.includes(cell)) {
    group.classList.add("trap");
    group.append(svg("path", { d: "M-34 -34L34 34M34 -34L-34 34" }));
  }
  return group;
}

function drawNumber(cell: number, board: Board, layout: Layout): SVGElement {
  const { x, y } = layout.centreOf(cell);
  const kind = cell === board.length ? "number goal" : "number";
  return svg("text", { class: kind, x: x - 39, y: y - 19 }, cell === 0 ? "Start" : String(cell));
}

function drawWait(cell: number, rounds: number, layout: Layout): SVGElement {
  const { x, y } = layout.centreOf(cell);
  return svg("text", { class: "number wait", x, y: y + 10 }, `miss ${rounds}`);
}

function inWords({ length, jumps, waits }: Board): string {
  const each = jumps.map(({ from, to }) => ` ${to > from ? "Ladder" : "Snake"} ${from} to ${to}.`);
  const pauses = waits.map(({ cell, rounds }) => ` Miss ${rounds} on ${cell}.`);
  return `A path of ${counted(length, "cell")}.${[...each, ...pauses].join("")}`;
}

export function drawBoard(board: Board, layout: Layout): SVGSVGElement {
  const first = board.firstCell;
  const cells = Array.from({ length: board.length + 1 - first }, (_, index) => first + index);
  return svg(
    "svg",
    { viewBox: layout.viewBox(), role: "img", "aria-label": inWords(board) },
    ...cells.map((cell) => drawCell(cell, board, layout)),
    ...board.jumps.map(({ from, to }) =>
      (to > from ? drawLadder : drawSnake)(layout.centreOf(from), layout.centreOf(to)),
    ),
    ...cells.map((cell) => drawNumber(cell, board, layout)),
    ...board.waits.map(({ cell, rounds }) => drawWait(cell, rounds, layout)),
  );
}
