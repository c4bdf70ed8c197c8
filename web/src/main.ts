// Opens whichever tab the address names, and switches between them.
import { CheckPage } from "./check/check-page";
import { NimPage } from "./nim/nim-page";
import type { NimState } from "./nim/types";
import { lastLinkOf, readAddress, spareAddress, type Tab, writeAddress } from "./shell/address";
import { byId, onPress } from "./shell/dom";
import { guardAgainstDoublePresses } from "./shell/double-press";
import { Engine, offerStopButton, Refused, Stopped } from "./shell/engine";
import { LinkDialog } from "./shell/link-dialog";
import { type GameName, linkTo, unwrapped, withoutPunctuation } from "./shell/links";
import { hideNotice, offerDismissButton, sentenceOf, showNotice } from "./shell/notice";
import { prepareForPaper } from "./shell/printing";
import { offerThemeButton } from "./shell/theme";
import type { WalkState } from "./walk/types";
import { WalkPage } from "./walk/walk-page";

type State = NimState | WalkState;

const tabs: Tab[] = ["nim", "walk", "check"];
const engine = new Engine();
const pages = { nim: new NimPage(engine), walk: new WalkPage(engine), check: new CheckPage() };
const linkDialog = new LinkDialog(async (link) => show(await ask(link), "push"));
let shown: Tab | undefined;

/** A link from a message may have been wrapped or gained a full stop, but it is tried as it is. */
async function ask(link: string): Promise<State> {
  try {
    return await engine.ask<State>("play", link);
  } catch (error) {
    const mended = withoutPunctuation(unwrapped(link));
    if (!(error instanceof Refused) || mended === link) throw error;
    return engine.ask<State>("play", mended);
  }
}

function turnTo(tab: Tab): void {
  shown = tab;
  hideNotice();
  for (const name of tabs) {
    byId(`show-${name}`).setAttribute("aria-current", String(name === tab));
    if (name !== tab) pages[name].hide();
  }
  document.title = `${byId(`show-${tab}`).textContent ?? ""} · nimwalk`;
}

function show(state: State, address: "push" | "replace" | "spare"): void {
  if (address === "spare") spareAddress();
  else writeAddress(state.game, state.link, address === "push");
  turnTo(state.game);
  if (state.game === "nim") pages.nim.show(state);
  else pages.walk.show(state);
}

async function openOrStartAfresh(link: string, game: GameName): Promise<void> {
  try {
    show(await ask(link || linkTo(game, {})), "replace");
  } catch (error) {
    const lead = error instanceof Stopped ? "The link was not opened" : "This link cannot be used";
    show(await ask(linkTo(game, {})), "spare");
    showNotice(`${lead}, so here is a fresh game. ${sentenceOf(error)}`, () => openLinks(link));
  }
}

function openTab(tab: Tab, link: string): void {
  if (tab === "check") {
    writeAddress(tab, tab);
    turnTo(tab);
    pages.check.show();
  } else {
    openOrStartAfresh(link, tab).catch((error: unknown) => showNotice(sentenceOf(error)));
  }
}

function openLinks(toMend?: string): void {
  linkDialog.open(shown && shown !== "check" ? pages[shown].links() : undefined, toMend);
}

function followAddress(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const link = readAddress();
  // A damaged link may have lost its game, so any of the walk's fields counts as a sign.
  const game = /game=w|board=|length=|die=|players=|rolled=/.test(link) ? "walk" : "nim";
  openTab(withoutPunctuation(link) === "check" ? "check" : game, link);
}

guardAgainstDoublePresses();
prepareForPaper();
offerThemeButton();
offerStopButton();
offerDismissButton();
onPress("links-open", () => openLinks());
for (const tab of tabs) {
  onPress(`show-${tab}`, () => {
    if (tab !== shown) openTab(tab, lastLinkOf(tab) ?? "");
  });
}
addEventListener("popstate", followAddress);
followAddress();
