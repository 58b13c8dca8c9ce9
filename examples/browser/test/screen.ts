import type { Locator, Page } from 'playwright-core';

/** Whether the middle of an element is on the screen, with nothing over it. */
export function isInView(locator: Locator): Promise<boolean> {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return (element.closest('.city') ?? element).contains(top);
  });
}

/** The things to press that are under 44 pixels either way. */
export function smallTargets(page: Page): Promise<string[]> {
  return page.locator('button, summary, select, label, .reach').evaluateAll((targets) =>
    targets.flatMap((target) => {
      const { width, height } = target.getBoundingClientRect();
      return target.checkVisibility() && Math.min(width, height) < 43.9 ? target.outerHTML : [];
    }),
  );
}
