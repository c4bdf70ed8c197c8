// Where each cell is drawn: in one row if the path is short, else winding upwards as boards do.
import type { Board } from "./types";

export interface Point {
  x: number;
  y: number;
}

export const cellSize = 100;

export class Layout {
  readonly columns: number;
  readonly rows: number;

  constructor(
    private readonly board: Board,
    private readonly narrow: boolean,
  ) {
    const { length } = board;
    if (narrow && length <= 30) this.columns = Math.min(length, 5);
    else if (length <= 12) this.columns = length;
    else this.columns = Math.max(10, 5 * Math.round(Math.sqrt(length) / 5));
    this.rows = Math.ceil(length / this.columns);
  }

  /** Cell 0 is off the board: beside cell 1, or on a narrow screen below it. */
  centreOf(cell: number): Point {
    if (cell === 0 && this.narrow) return { x: cellSize / 2, y: (this.rows + 0.5) * cellSize };
    const row = cell === 0 ? 0 : Math.floor((cell - 1) / this.columns);
    const along = cell - 1 - row * this.columns;
    const column = row % 2 === 0 ? along : this.columns - 1 - along;
    return { x: (column + 0.5) * cellSize, y: (this.rows - row - 0.5) * cellSize };
  }

  /** Leaves room for cell 0, and around the board for hops and jumps. */
  viewBox(): string {
    const spare = Math.max(0, 5 - this.columns) * cellSize;
    const off = this.board.firstCell === 0 ? cellSize : 0;
    const left = (this.narrow ? 0 : off) + spare / 2 + 8;
    const top = this.rows === 1 ? 90 : this.narrow && this.rows > 5 ? 20 : 60;
    const bottom = Math.max(this.rows === 1 ? 80 : 28, this.narrow ? off + 8 : 0);
    const width = left + this.columns * cellSize + spare / 2 + 8;
    return `${-left} ${-top} ${width} ${top + this.rows * cellSize + bottom}`;
  }
}
