// The ids that every language has words for.
import { rulesFrom } from '../../engine/guard.js';
import { BRINK_IDS } from '../../model/boxes/on-the-brink.js';
import type { GameId } from '../../model/games.js';
import { gameIds } from '../../model/ids.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import type { Rules } from '../../rules/game.js';
import { distinct } from '../../model/collections.js';
import { rulesetById } from '../../rulesets/lookup.js';
import type { NounKind } from './noun.js';

type IdList = {
  [K in keyof AnyRuleset]: AnyRuleset[K] extends readonly string[] ? K : never;
}[keyof AnyRuleset];

function withEveryChallenge(id: GameId): Rules {
  const { challenges } = rulesetById(id);
  return challenges.length > 0 ? rulesFrom({ ruleset: id, challenges }) : rulesetById(id);
}

/** Every game but a custom one, which adds only cities. */
export const GAMES: readonly Rules[] = /* @__PURE__ */ gameIds.flatMap((id) =>
  id === 'custom' ? [] : withEveryChallenge(id),
);

/** One list of ids, with those of every game. */
export function everyId<List extends IdList>(list: List): Rules[List][number][] {
  return distinct(GAMES.flatMap((game): readonly Rules[List][number][] => game[list]));
}

/** The roles, cards and house rules of a game: all that has a description of its own. */
export function cardsOf({ roles, events, crises, strainCards, houseRules }: AnyRuleset): string[] {
  return [...roles, ...events, ...crises, ...strainCards, ...houseRules];
}

export function hasCard(ruleset: AnyRuleset, id: string): boolean {
  return cardsOf(ruleset).includes(id);
}

function everyKind(): ReadonlyMap<string, NounKind> {
  const lists = {
    city: 'cities',
    color: 'colors',
    role: 'roles',
    event: 'events',
    crisis: 'crises',
    strain: 'strainCards',
  } as const;
  const pairs = Object.entries(lists).flatMap(([kind, list]) =>
    everyId(list).map((id) => [id, kind as NounKind] as const),
  );
  return new Map([
    ...pairs,
    ['none', 'role'],
    ...[...BRINK_IDS.crises, ...BRINK_IDS.infectionCards].map((id) => [id, 'mutation'] as const),
  ]);
}

const KINDS = /* @__PURE__ */ everyKind();

export function kindOf(id: string): NounKind {
  return KINDS.get(id) ?? 'other';
}
