// The address bar, which is where games are kept. It shows the link of the game in view; the other
// game's link rides along in the history entry, so that a reload loses neither.
import type { GameName } from "./links";

export type Tab = GameName | "check";
type Links = Partial<Record<Tab, string>>;

let links: Links = {};
let retry: number | undefined;
let spared = false;

/** Returns the link in the address, and takes up what its history entry remembers. */
export function readAddress(): string {
  clearTimeout(retry);
  spared = false;
  links = { ...links, ...(history.state as Links | null) };
  return location.hash.slice(1);
}

export function lastLinkOf(tab: Tab): string | undefined {
  return links[tab];
}

/** Leaves a damaged link in the address, and then in the history, so that it can be mended. */
export function spareAddress(): void {
  spared = true;
}

/** A new entry lets the Back button return to the game that this one replaces. */
export function writeAddress(tab: Tab, link: string, newEntry = false): void {
  links[tab] = link;
  clearTimeout(retry);
  try {
    history[newEntry || spared ? "pushState" : "replaceState"](links, "", `#${link}`);
    spared = false;
  } catch {
    // Safari refuses an address that changes too often.
    retry = setTimeout(() => writeAddress(tab, link, newEntry), 1000);
  }
}
