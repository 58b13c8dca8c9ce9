/** A click this soon after the last, in milliseconds, and this near to it, in pixels, is half of a double. */
const SOON = 400;
const NEAR = 24;

/** What a click means: the words of its control, and the `data-question` that it answers. */
function meaningOf({ target }: MouseEvent): string {
  const control = target instanceof Element ? target.closest('button, [role=button], label, summary') : null;
  const question = control?.closest('[data-question]')?.getAttribute('data-question');
  return `${question} ${control?.ariaLabel ?? control?.textContent}`;
}

/** Drops the second half of a double click or tap, if the first half has put something else under it. */
export function dropDoubleClicks(): void {
  let last: { event: MouseEvent; meaning: string } | undefined;
  const hear = (event: MouseEvent): void => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard) return;
    const meaning = meaningOf(event);
    const double =
      last &&
      event.timeStamp - last.event.timeStamp < SOON &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < NEAR;
    if (double && meaning !== last?.meaning) {
      event.stopPropagation();
      event.preventDefault();
    } else last = { event, meaning };
  };
  addEventListener('click', hear, { capture: true });
}
