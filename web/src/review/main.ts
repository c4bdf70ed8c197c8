// Starts the class page, and connects the keyboard.
import { byId, pause } from "../shell/dom";
import { watchPointer, watchTyping } from "./redraw";
import { ReviewPage } from "./review-page";
import { Store } from "./store";

const followEvery = 1000;

function listenToKeys(page: ReviewPage): void {
  const actions: Record<string, () => void> = {
    n: () => page.next(),
    p: () => page.previous(),
    u: () => page.undo(),
    c: () => document.getElementById("comment")?.focus(),
    m: () => document.getElementById("mark")?.focus(),
  };
  for (let level = 1; level <= 9; ++level) actions[level] = () => page.judge(level - 1);
  document.addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    const { target, key, ctrlKey, metaKey, altKey } = event;
    if (
      target instanceof Element &&
      target.matches("textarea, select, input:not([type=checkbox])")
    ) {
      if (key === "Escape") byId("work").focus();
    } else if (action && !ctrlKey && !metaKey && !altKey) {
      event.preventDefault();
      action();
    }
  });
}

async function start(): Promise<void> {
  document.documentElement.classList.toggle(
    "dark",
    matchMedia("(prefers-color-scheme: dark)").matches,
  );
  const store = await Store.open();
  const page = new ReviewPage(store);
  document.title = `${store.data.title}: the class`;
  store.onChange = () => void page.draw();
  listenToKeys(page);
  watchTyping(store.onChange);
  watchPointer();
  addEventListener("popstate", () => page.arrive());
  addEventListener("beforeunload", (event) => {
    byId("work").focus();
    if (store.pending > 0) event.preventDefault();
  });
  page.arrive();
  while (store.serving) {
    await pause(followEvery);
    await store.follow();
  }
}

start().catch((failure: unknown) => {
  byId("trouble").textContent = (failure as Error).message;
  byId("trouble").hidden = false;
});
