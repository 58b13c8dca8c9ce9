// Plays any action as a person would, with the mouse or a finger.
import { rulesetOf } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import type { Locator, Page } from 'playwright-core';
import type { Action } from '../src/game/types';
import { button, city, type GameState } from './browser';

export async function click(
  page: Page,
  state: GameState,
  action: Action,
  how: 'click' | 'tap' = 'click',
): Promise<void> {
  const prompt = page.locator(`.prompt[data-tick="${state.tick}"]`);
  const isEvent = rulesetOf(state).events.some((event) => event === action.type);
  const onMap = 'to' in action && action.to in rulesetOf(state).board && !isEvent;
  const opener = button(
    prompt.locator('.turn-actions, .events'),
    `${isEvent ? 'Play ' : ''}${en.name(action.type)}`,
  );
  if (onMap) {
    // A finger first pans the city out from under the zoom buttons.
    await city(page, action.to).evaluate((mark) =>
      mark.scrollIntoView({ block: 'center', inline: 'center' }),
    );
    await city(page, action.to)[how]();
  } else if ((await opener.count()) > 0) await opener[how]();

  const within = onMap ? page.locator('.city-menu') : prompt;
  const fields: Record<string, unknown> = { pawn: state.turn.player, ...structuredClone(action) };
  while ((await prompt.count()) > 0) {
    const whole = button(within, en.action(state, action));
    await whole
      .or(within.locator('.picker'))
      .or(page.locator(`.prompt:not([data-tick="${state.tick}"])`))
      .first()
      .waitFor();
    if ((await prompt.count()) === 0) return;
    if ((await whole.count()) > 0) return whole[how]();
    await (await nextOption(within.locator('.picker'), fields))[how]();
  }
}

/** The option that agrees with an action's fields. An item of a list is taken off that list. */
async function nextOption(picker: Locator, fields: Record<string, unknown>): Promise<Locator> {
  const field = fields[(await picker.getAttribute('data-part')) ?? ''];
  const value = (Array.isArray(field) ? field.shift() : field) ?? null;
  return picker.locator(`[data-value='${JSON.stringify(value)}']`);
}
