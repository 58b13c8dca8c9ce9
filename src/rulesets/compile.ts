// Joins a game's data to the modules of its cards.
import { freeze } from 'immer';
import { CARDS, type CardId } from '../cards/index.js';
import { difference, distinct, recordOf } from '../model/collections.js';
import type { Expansion, Helper } from '../model/games.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { fieldsWithin, filledFields } from '../model/shape.js';
import type { Variant } from '../model/variant.js';
import type { AnyActionType, AnyChallenge, AnyRole, AnyTable } from '../model/wide.js';
import type { Amendments, AnyActionRule } from '../rules/action-rule.js';
import { SHARED_ACTIONS } from '../rules/actions/index.js';
import { CubeRows } from '../rules/board/cube-rows.js';
import type { Card, Powers } from '../rules/card.js';
import type { CardKinds, Rules } from '../rules/game.js';
import type { Hooks } from '../rules/hooks.js';
import { cardFields, secretShape, tableShape } from './table-shape.js';

/** What was chosen beside the game, each list in its standard order. */
export interface Chosen {
  readonly variant: Variant | undefined;
  readonly expansions: readonly Expansion[];
  readonly challenges: readonly AnyChallenge[];
  /** The helper of a solo game. */
  readonly helpers: readonly Helper[];
}

/** Every hook, which the compiler holds this list to. */
// prettier-ignore
const HOOKS = Object.keys({
  handLimit: 0, curePrice: 0, extraDraws: 0, extraRateSteps: 0, infectionRate: 0, extraInfections: 0, cubesPerCard: 0,
  extraTreated: 0, playerCards: 0, infectionCards: 0, cubesHeld: 0, rolesOut: 0, formerStations: 0, reserve: 0,
  helper: 0, deck: 0, holdsPawn: 0, escort: 0, interruption: 0, lateInterruption: 0, disease: 0, guard: 0,
  bonusRule: 0, precedesInfection: 0, skipsInfection: 0, stopsOutbreak: 0, onOutbreak: 0, winsWithoutCards: 0,
  onSetup: 0, onTurnStart: 0, afterAction: 0, afterMove: 0, afterBuild: 0, afterPlacing: 0, afterRemoval: 0,
  onCure: 0, afterCure: 0, afterReveal: 0, afterInfection: 0, afterEpidemic: 0, beforeIntensify: 0, afterStep: 0,
  onTurnEnd: 0, faults: 0, allows: 0, positionDefaults: 0,
} satisfies Record<keyof Hooks, 0>) as (keyof Hooks)[];

/** A game's data with its challenges, and any helper, turned on. */
export function joined(data: AnyRuleset, { challenges, helpers }: Chosen): AnyRuleset {
  return [...challenges, ...helpers].reduce((ruleset, id) => CARDS[id].joins!(ruleset), data);
}

/** `data` has its variant and its challenges applied already. */
export function compile(data: AnyRuleset, { variant, expansions, challenges, helpers }: Chosen): Rules {
  const { events, roles, crises, strainCards, infectionCards, cities } = data;
  // Where two cards answer one question, the earlier in this list is heard.
  const ids = [
    ...events,
    ...roles,
    ...crises,
    ...strainCards,
    ...difference(infectionCards, cities),
    ...challenges,
    ...helpers,
  ];
  const modules = new Map<string, Card>(ids.map((id) => [id, CARDS[id as CardId]]));
  const cards = distinct([...modules.values()]);
  const actionRules = actionRulesOf(data, cards);
  const ruleset = { ...data, actions: data.actions.filter((type) => type in actionRules) };
  const answers = ruleset.actions.map((type) => actionRules[type]).filter((rule) => rule.cost !== 'card');
  const waits = distinct(Object.values(actionRules).flatMap(({ timing }) => timing.at));
  const own = cardFields(ruleset, cards);
  const shape = tableShape(ruleset, own, helpers.length > 0);
  const blankTurn = filledFields<AnyTable['turn']>(
    fieldsWithin(shape.turn!),
    { player: 0, phase: 'action', infectSteps: 1 },
    ruleset,
  );
  for (const part of Object.values(blankTurn)) freeze(part, true);
  // Frozen, so that a reactive framework leaves it alone. Its lists are not: V8 iterates frozen arrays slowly.
  return Object.freeze({
    ...ruleset,
    ...cardKinds(ruleset),
    ...own,
    data: ruleset,
    variant,
    chosenExpansions: expansions,
    chosenChallenges: challenges,
    cards: modules as ReadonlyMap<string, Card>,
    shape,
    secretShape: secretShape(cards.flatMap(({ deck }) => deck ?? [])),
    blankTurn,
    cubeRows: new CubeRows(ruleset.colors),
    actionRules,
    answers: every(waits, (waiting) => answers.filter((rule) => rule.timing.at.includes(waiting))),
    powers: uniform(
      every<AnyRole, Powers>([...roles, 'none'], (role): Powers => modules.get(role)?.powers ?? {}),
    ),
    crisisRules: every(crises, (crisis) => CARDS[crisis].crisis!),
    hooks: every(HOOKS, (name) => cards.flatMap((card) => card[name] ?? [])) as object as Rules['hooks'],
  });
}

/** The shared actions that the game has, and those of its cards, as the cards amend them. */
function actionRulesOf({ actions }: AnyRuleset, cards: readonly Card[]): Rules['actionRules'] {
  const brought: Rules['actionRules'] = Object.assign(
    {},
    SHARED_ACTIONS,
    ...cards.map((card) => card.actions),
  );
  const amended = (type: AnyActionType): AnyActionRule =>
    cards.reduce((rule, { amends = {} }) => {
      const own = (amends[type] as Amendments['all'])?.(rule) ?? rule;
      return amends.all?.(own) ?? own;
    }, brought[type]);
  return uniform(
    every(
      actions.filter((type) => type in brought),
      amended,
    ),
  );
}

function cardKinds(ruleset: AnyRuleset): CardKinds {
  const among = <T>(ids: readonly T[]): ((card: unknown) => card is T) => {
    const set = new Set<unknown>(ids);
    return (card): card is T => set.has(card);
  };
  const epidemics = ['epidemic' as const, ...ruleset.strainCards];
  return {
    isCity: among(ruleset.cities),
    isBonus: among(ruleset.bonusCards),
    isEvent: among(ruleset.events),
    isEpidemic: among(epidemics),
    isCrisis: among(ruleset.crises),
    isPiledCrisis: among(ruleset.crises.filter((crisis) => !CARDS[crisis].crisis!.loose)),
    isThreat: among([...epidemics, ...ruleset.crises]),
  };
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
