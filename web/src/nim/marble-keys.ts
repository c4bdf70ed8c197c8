// Moves the focus among the marbles that can be chosen, which share one stop of the Tab key.

function nearestInRow(from: HTMLElement, others: HTMLElement[]): HTMLElement | undefined {
  const origin = from.getBoundingClientRect();
  const distance = (marble: HTMLElement): number => {
    const box = marble.getBoundingClientRect();
    const rise = Math.abs(box.y - origin.y);
    return rise < origin.height / 2 ? Infinity : rise * 100 + Math.abs(box.x - origin.x);
  };
  const inOtherRows = others.filter((marble) => distance(marble) < Infinity);
  return inOtherRows.sort((a, b) => distance(a) - distance(b))[0];
}

export function steerByKeys(tray: HTMLElement): void {
  let typed = "";
  let pile: HTMLElement[] = [];

  /** Digits add up however slowly they come, until they begin no amount that is on offer. */
  function numbered(key: string, from: HTMLElement): HTMLElement | undefined {
    const isLive = pile.some((marble) => marble.isConnected && marble.innerText.startsWith(typed));
    if (key === "Backspace") typed = typed.slice(0, -1);
    else if (isLive) typed += key;
    else typed = key;
    pile = [...(from.parentElement?.querySelectorAll("button") ?? [])];
    return pile.find((marble) => marble.textContent === typed);
  }

  tray.addEventListener("keydown", (event) => {
    const marbles: HTMLElement[] = [...tray.querySelectorAll("button")];
    const place = marbles.findIndex((marble) => marble.tabIndex === 0);
    const from = marbles[place];
    if (!from || event.altKey || event.ctrlKey || event.metaKey) return;
    const targets: Partial<Record<string, () => HTMLElement | undefined>> = {
      ArrowLeft: () => marbles[place - 1],
      ArrowRight: () => marbles[place + 1],
      ArrowUp: () => nearestInRow(from, marbles.slice(0, place)),
      ArrowDown: () => nearestInRow(from, marbles.slice(place + 1)),
      Home: () => marbles[0],
      End: () => marbles.at(-1),
    };
    const target = targets[event.key];
    if (target) {
      event.preventDefault();
      target()?.focus();
    }
    // An amount that is not on offer drops the focus, so that Enter cannot take another.
    if (/^(\d|Backspace)$/.test(event.key)) {
      (numbered(event.key, from) ?? tray).focus();
    } else {
      typed = "";
    }
  });

  tray.addEventListener("focusin", ({ target }) => {
    if (target === tray) return;
    for (const marble of tray.querySelectorAll("button")) {
      marble.tabIndex = marble === target ? 0 : -1;
    }
  });
}
