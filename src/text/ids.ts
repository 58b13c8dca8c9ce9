// The ids that every language has words for.
import { rulesetById } from '../games/lookup.js';
import { gameIds } from '../model/ids.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Rules } from '../rules/game.js';
import type { NounKind } from './noun.js';

/** Every game but a custom one, which adds only cities. */
export const GAMES: readonly Rules[] = /* @__PURE__ */ gameIds.flatMap((id) =>
  id === 'custom' ? [] : rulesetById(id),
);

/** The roles, cards and house rules of a game: all that has a description of its own. */
export function cardsOf({ roles, events, crises, houseRules }: AnyRuleset): string[] {
  return [...roles, ...events, ...crises, ...houseRules];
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
  } as const;
  const pairs = Object.entries(lists).flatMap(([kind, list]) =>
    GAMES.flatMap((game): readonly string[] => game[list]).map((id) => [id, kind as NounKind] as const),
  );
  return new Map(pairs);
}

const KINDS = /* @__PURE__ */ everyKind();

export function kindOf(id: string): NounKind {
  return KINDS.get(id) ?? 'other';
}
