// A press often changes the page, so the second half of a double click or tap would land on a
// button that was not there for the first. That half is dropped, unless it is on the same button
// and that button may be pressed quickly, as Roll may.

const doubleTapTime = 500;
const fingerWidth = 24;

export function guardAgainstDoublePresses(): void {
  let last = { button: null as Element | null, x: 0, y: 0, at: -Infinity };
  let byTouch = false;
  addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"), true);
  addEventListener("keydown", () => (byTouch = false), true);
  const judge = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const { clientX: x, clientY: y, timeStamp: at } = event;
    // Not every phone counts taps in `detail`.
    const isNear = Math.hypot(x - last.x, y - last.y) < fingerWidth;
    const isSecond = event.detail > 1 || (byTouch && isNear && at - last.at < doubleTapTime);
    if (button && isSecond && (button !== last.button || button.hasAttribute("data-once"))) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { button, x, y, at };
    }
  };
  addEventListener("click", judge, true);
}
