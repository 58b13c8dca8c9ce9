// Plays any action as a person would, with the mouse or a finger.
import { decision, legalActions } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import type { Page } from 'playwright-core';
import { isEvent } from '../src/game/moves';
import type { Action } from '../src/game/types';
import { button, city, type GameState } from './browser';

export async function click(
  page: Page,
  state: GameState,
  action: Action,
  how: 'click' | 'tap' = 'click',
): Promise<void> {
  const prompt = page.locator('.prompt');
  const press = (name: string) => button(prompt, name)[how]();
  const label = en.action(state, action);
  const start = `${isEvent(state, action.type) ? 'Play ' : ''}${en.name(action.type)}`;
  const forms = legalActions(state).filter(({ type }) => type === action.type).length;
  const onMap = async (id: string) => {
    await city(page, id)[how]();
    await button(page.locator('.city-menu'), label)[how]();
  };

  switch (action.type) {
    case 'drive':
    case 'direct-flight':
    case 'charter-flight':
    case 'shuttle-flight':
    case 'operations-flight':
    case 'dispatch':
      return onMap(action.to);
    case 'airlift':
    case 'government-grant':
      await press(start);
      return onMap(action.type === 'airlift' ? action.to : action.city);
    case 'continue':
    case 'discard':
    case 'resolve-crisis':
      return press(label);
    case 'pass':
    case 'treat':
    case 'build-station':
      await press(en.name(action.type));
      return forms > 1 ? press(label) : undefined;
    case 'discover-cure':
      await press(en.name(action.type));
      if (forms === 1) return;
      for (const card of await prompt.locator('.chooser .card').all()) {
        const name = await card.textContent();
        const wanted = action.cards.some((id) => en.name(id) === name);
        if ((await card.getAttribute('aria-pressed')) !== String(wanted)) await card[how]();
      }
      return press(label);
    case 'remote-treatment':
      await press(start);
      for (const cube of action.cubes) {
        const name = `${en.name(cube.city)}, ${en.name(cube.color)}`;
        await prompt.getByRole('button', { name, pressed: false }).first()[how]();
      }
      return press(label);
    case 'arrange-forecast': {
      const now = decision(state);
      const left = now.kind === 'forecast' ? [...now.cards] : [];
      for (const card of action.order) {
        for (let above = left.indexOf(card); above > 0; above--) await press(`Earlier: ${en.name(card)}`);
        left.splice(left.indexOf(card), 1);
      }
      return press('Confirm');
    }
    default:
      await press(start);
      return press(label);
  }
}
