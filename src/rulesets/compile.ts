// Joins a game's data to the modules of its cards.
import { freeze } from 'immer';
import { CARDS, type CardId } from '../cards/index.js';
import { difference, distinct, recordOf } from '../model/collections.js';
import { PHASES } from '../model/ids.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Variant } from '../model/variant.js';
import type { AnyChallenge, AnyInfectionCard } from '../model/wide.js';
import type { Waiting } from '../rules/action-rule.js';
import { SHARED_ACTIONS } from '../rules/actions/index.js';
import { CubeRows } from '../rules/board/cube-rows.js';
import type { Card, Hooks } from '../rules/card.js';
import type { Rules } from '../rules/game.js';

const WAITING: readonly Waiting[] = [...PHASES, 'discard', 'forecast', 'choose-cube'];

/** `data` has any variant applied already. */
export function compile(
  data: AnyRuleset,
  variant: Variant | undefined,
  chosenChallenges: readonly AnyChallenge[] = [],
): Rules {
  const ruleset = chosenChallenges.reduce((amended, id) => CARDS[id].amend!(amended), data);
  const { events, roles, crises, strainCards, infectionCards, cities } = ruleset;
  const special = difference(infectionCards, cities) as (CardId & AnyInfectionCard)[];
  // Where two cards answer one question, the earlier in this list is heard.
  const cards = [...events, ...roles, ...crises, ...strainCards, ...chosenChallenges].map(
    (id) => CARDS[id as CardId],
  );
  const actionRules = uniform<Rules['actionRules']>(
    Object.assign({}, SHARED_ACTIONS, ...cards.map((card) => card.actions)),
  );
  const answers = ruleset.actions.map((type) => actionRules[type]).filter((rule) => rule.cost !== 'card');
  // Frozen, so that a reactive framework leaves it alone. Its lists are not: V8 iterates frozen arrays slowly.
  return Object.freeze({
    ...ruleset,
    data: ruleset,
    variant,
    chosenChallenges,
    tableState: merged(cards.map((card) => card.tableState)),
    turnState: merged(cards.map((card) => card.turnState)),
    cubeRows: new CubeRows(ruleset.colors),
    actionRules,
    answers: every(WAITING, (waiting) => answers.filter((rule) => rule.timing.at.includes(waiting))),
    powers: uniform(every(ruleset.roles, (role) => CARDS[role as CardId].powers ?? {})),
    crisisRules: every(ruleset.crises, (crisis) => CARDS[crisis].crisis!),
    specialInfections: recordOf(special, (id) => CARDS[id].infect),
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
    onTable: all('onTable'),
    cureCards: all('cureCards'),
    disease: all('disease'),
    infectionRate: all('infectionRate'),
    extraInfections: all('extraInfections'),
    cubesPerCard: all('cubesPerCard'),
    outbreakWeight: all('outbreakWeight'),
    onTurnStart: all('onTurnStart'),
    afterAction: all('afterAction'),
    afterMove: all('afterMove'),
    afterRemoval: all('afterRemoval'),
    afterInfection: all('afterInfection'),
    afterEpidemic: all('afterEpidemic'),
    beforeIntensify: all('beforeIntensify'),
  };
}

/** The cards' own fields in one object, by name, which is their standard order. */
function merged(states: readonly (object | undefined)[]): object {
  const entries = states.flatMap((state) => Object.entries(state ?? {}));
  return freeze(Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1))), true);
}

/** Gives every value of a record the same keys in the same order, which lets V8 read them much faster. */
function uniform<T extends Readonly<Record<string, object>>>(record: T): T {
  const keys = distinct(Object.values(record).flatMap(Object.keys));
  return recordOf(Object.keys(record), (name) =>
    recordOf(keys, (key) => Reflect.get(record[name]!, key)),
  ) as T;
}

/** A record that is only ever asked for these keys. */
function every<K extends string, V>(keys: readonly K[], valueOf: (key: K) => V): Record<K, V> {
  return recordOf(keys, valueOf) as Record<K, V>;
}
