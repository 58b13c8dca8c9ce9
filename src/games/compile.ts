// Joins a game's data to the modules of its cards.
import { CARDS } from '../cards/index.js';
import { recordOf } from '../model/collections.js';
import { PHASES } from '../model/ids.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Variant } from '../model/variant.js';
import type { Waiting } from '../rules/action-rule.js';
import { SHARED_ACTIONS } from '../rules/actions/index.js';
import type { Card, Hooks } from '../rules/card.js';
import type { Rules } from '../rules/game.js';

const WAITING: readonly Waiting[] = [...PHASES, 'discard', 'forecast'];

export function compile(ruleset: AnyRuleset, variant: Variant | undefined): Rules {
  const cards = [...ruleset.roles, ...ruleset.events, ...ruleset.crises].map((id) => CARDS[id]);
  const actionRules: Rules['actionRules'] = Object.assign(
    {},
    SHARED_ACTIONS,
    ...cards.map((card) => card.actions),
  );
  const answers = ruleset.actions.map((type) => actionRules[type]).filter((rule) => rule.cost !== 'card');
  // Frozen, so that a reactive framework leaves it alone. Its lists are not: V8 iterates frozen arrays slowly.
  return Object.freeze({
    ...ruleset,
    data: ruleset,
    variant,
    actionRules,
    answers: every(WAITING, (waiting) => answers.filter((rule) => rule.timing.at.includes(waiting))),
    powers: every(ruleset.roles, (role) => CARDS[role].powers ?? {}),
    crisisRules: every(ruleset.crises, (crisis) => CARDS[crisis].crisis!),
    hooks: hooksOf(cards),
  });
}

function hooksOf(cards: readonly Card[]): Rules['hooks'] {
  const all = <H extends keyof Hooks>(name: H): Hooks[H][] =>
    cards.map((card): Partial<Hooks>[H] => card[name]).filter((hook): hook is Hooks[H] => hook !== undefined);
  return {
    handLimit: all('handLimit'),
    holdsPawn: all('holdsPawn'),
    escort: all('escort'),
    skipsInfection: all('skipsInfection'),
    interruption: all('interruption'),
  };
}

/** A record that is only ever asked for these keys. */
function every<K extends string, V>(keys: readonly K[], valueOf: (key: K) => V): Record<K, V> {
  return recordOf(keys, valueOf) as Record<K, V>;
}
