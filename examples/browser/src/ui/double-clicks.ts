/** A click this soon after the last, in milliseconds, and this near to it, in pixels, is half of a double. */
const SOON = 400;
const NEAR = 24;

/**
 * Drops the second half of a double click or tap, which would land on whatever the first half brought up.
 * Tools such as undo and zoom stay where they are, and may be pressed as fast as one likes.
 */
export function dropDoubleClicks(): void {
  let last: MouseEvent | undefined;
  const hear = (event: MouseEvent): void => {
    const byKeyboard = event.detail === 0;
    if (byKeyboard || (event.target instanceof Element && event.target.closest('.tool, label'))) return;
    const near = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR;
    if (last && near && event.timeStamp - last.timeStamp < SOON) {
      event.stopPropagation();
      event.preventDefault();
    } else last = event;
  };
  addEventListener('click', hear, { capture: true });
}
