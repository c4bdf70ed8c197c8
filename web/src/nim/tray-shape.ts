// How the marbles are laid out in rows. styles/marbles.css turns the shape into sizes.
import type { NimState } from "./types";

const mostColumns = 25;

/** On a wide screen the tray should lie flat: a little under half as high as it is wide. */
function wideColumns({ start, splits, winner }: NimState): number {
  const largest = Math.max(...start);
  const marbles = start.reduce((sum, size) => sum + size);
  if (splits) return Math.min(Math.max(marbles + 3, 12), mostColumns);
  if (start.length > 1 || winner !== null) return Math.min(largest, mostColumns);
  const flat = [7, 10, 12, 15, 20].find((columns) => largest <= 0.43 * columns ** 2);
  return Math.min(largest, flat ?? mostColumns);
}

function narrowColumns({ start, winner }: NimState): number {
  const largest = Math.max(...start);
  if (winner !== null && largest > 28) return 20;
  return Math.min(largest, 7);
}

export function shapeTray(tray: HTMLElement, state: NimState): void {
  const columns = wideColumns(state);
  const rows = state.start.reduce((sum, size) => sum + Math.ceil(size / columns), 0);
  tray.classList.toggle("splitting", state.splits);
  tray.classList.toggle("several", state.start.length > 1 && !state.splits);
  tray.classList.toggle("crowded", Math.max(...state.start) > 28 && state.winner === null);
  tray.classList.toggle("finished", state.winner !== null);
  tray.style.setProperty("--wide-columns", String(columns));
  tray.style.setProperty("--narrow-columns", String(narrowColumns(state)));
  tray.style.setProperty("--rows", String(rows));
}
