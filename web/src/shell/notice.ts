// The strip at the top that says what went wrong.
import { byId, onPress } from "./dom";

export function sentenceOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function showNotice(text: string, mend?: () => void): void {
  byId("notice-mend").hidden = !mend;
  byId("notice-mend").onclick = mend ?? null;
  byId("notice").hidden = false;
  byId("notice-text").textContent = text;
  byId("notice").scrollIntoView({ block: "nearest" });
}

export function hideNotice(): void {
  byId("notice").hidden = true;
}

export function offerDismissButton(): void {
  onPress("notice-close", hideNotice);
}
