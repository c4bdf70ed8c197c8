// Replaces part of the page without disturbing what the teacher is doing in it.

/** What is open, scrolled, focused or half typed is found again by its id. */
export function redraw(parent: HTMLElement, children: Node[]): void {
  const active = document.activeElement;
  const opened = [...parent.querySelectorAll("details[open]")].map((one) => one.id);
  const scrolled = [parent, ...parent.children].map((one) => one.scrollTop);
  const wasInside = active !== parent && parent.contains(active);
  parent.replaceChildren(...children);
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  [parent, ...parent.children].forEach((one, index) => (one.scrollTop = scrolled[index] ?? 0));

  const twin = wasInside && active?.id ? document.getElementById(active.id) : null;
  twin?.focus({ preventScroll: true });
  if (active instanceof HTMLInputElement && twin instanceof HTMLInputElement) {
    if (active.type !== "number") twin.value = active.value;
  }
}

/** Returns whether the teacher is typing something that drawing again would disturb. */
export function isTypingIn(parent: HTMLElement): boolean {
  const field = document.activeElement;
  return field instanceof HTMLElement && parent.contains(field) && "isTyped" in field.dataset;
}

/** A field counts as typed in from a keystroke until it is entered or left. */
export function watchTyping(whenDone: () => void): void {
  document.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLElement) target.dataset.isTyped = "";
  });
  for (const end of ["change", "focusout"]) {
    document.addEventListener(end, ({ target }) => {
      if (!(target instanceof HTMLElement) || !("isTyped" in target.dataset)) return;
      delete target.dataset.isTyped;
      setTimeout(whenDone);
    });
  }
}

let atRest = Promise.resolve();

/** A click whose button is replaced midway would be lost. */
export function pointerAtRest(): Promise<void> {
  return atRest;
}

export function watchPointer(): void {
  let release = (): void => undefined;
  addEventListener("pointerdown", ({ target, button }) => {
    release();
    // These two open a menu, which takes the release.
    if (button !== 0 || target instanceof HTMLSelectElement) return;
    atRest = new Promise((resolve) => (release = resolve));
  });
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, () => setTimeout(release));
}
