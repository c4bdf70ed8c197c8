// Hands out the game in view, and opens a link that somebody pastes.
import { byId, onPress, setText, sure } from "./dom";
import { linkIn } from "./links";
import { sentenceOf } from "./notice";

export interface GameLinks {
  start: string;
  now: string;
}

function input(name: string): HTMLInputElement {
  return byId(`links-${name}`) as HTMLInputElement;
}

async function copy(moment: keyof GameLinks): Promise<void> {
  input(moment).select();
  try {
    await navigator.clipboard.writeText(input(moment).value);
    setText("links-copied", `Copied the link to ${moment === "now" ? "this move" : "the start"}.`);
  } catch {
    setText("links-copied", "This browser does not let the page copy. The link is selected.");
  }
}

export class LinkDialog {
  private readonly dialog = byId("links") as HTMLDialogElement;

  /** `follow` opens a link, or rejects with what is wrong with it. */
  constructor(private readonly follow: (link: string) => Promise<void>) {
    byId("links-file").hidden = location.protocol !== "file:";
    onPress("links-close", () => this.dialog.close());
    for (const moment of ["start", "now"] as const) {
      onPress(`links-copy-${moment}`, () => copy(moment));
    }
    sure(this.dialog.querySelector("form")).addEventListener("submit", (event) => {
      event.preventDefault();
      void this.submit(input("pasted").value);
    });
    document.addEventListener("paste", ({ target, clipboardData }) => {
      const text = clipboardData?.getData("text") ?? "";
      const isTyping = target instanceof Element && target.closest("input, textarea");
      const isInSettings = !this.dialog.open && document.querySelector("dialog[open]");
      if (!isTyping && !isInSettings && /(^|&)v=\d/.test(linkIn(text))) void this.submit(text);
    });
  }

  /** Receives the links of the game in view, if there is one, and any link that needs mending. */
  open(links: GameLinks | undefined, toMend = ""): void {
    byId("links-out").hidden = !links || toMend !== "";
    for (const moment of ["start", "now"] as const) {
      input(moment).value = new URL(`#${links?.[moment] ?? ""}`, location.href).href;
    }
    if (toMend) input("pasted").value = toMend;
    setText("links-copied", "");
    setText("links-warning", "");
    this.dialog.showModal();
  }

  private async submit(text: string): Promise<void> {
    this.dialog.close(); // So that the Stop button can be reached, if opening is slow.
    try {
      await this.follow(linkIn(text));
      input("pasted").value = "";
    } catch (error) {
      this.open(undefined, text);
      setText("links-warning", sentenceOf(error));
    }
  }
}
