import * as v from 'valibot';
import { VARIANT_SCHEMA } from '../games/variant-schema.js';
import { LONGEST_SEED, MOST_CARDS, MOST_THREATS } from '../input/limits.js';
import { keyed, list, oneOf, sparse, whole, type Schema } from '../input/schema.js';
import { memo } from '../model/collections.js';
import { DISEASE_STATUSES, PHASES } from '../model/ids.js';
import { MOST_PLAYERS } from '../model/state.js';
import type { Variant } from '../model/variant.js';
import type { Difficulty } from '../model/vocabulary.js';
import type { AnyCity, AnyColor, AnyHandCard, AnyPlayerCard, AnyThreatCard, Known } from '../model/wide.js';
import type { Rules } from '../rules/game.js';

type Some<K extends string, T> = Schema<{ [P in K]?: T }>;

/** The schemas of one game's ids, and of the small values that several kinds of input share. */
export const idSchemas = memo((rules: Rules) => {
  const of = (what: string): string => `${what} of ${rules.name}`;
  // Rules with no cities stand for every custom board at once.
  const anyBoard = rules.cities.length === 0;
  const orCity = <T extends string>(ids: readonly T[], what: string): Schema<T> =>
    anyBoard ? (v.string(of(what)) as Schema<string> as Schema<T>) : oneOf(ids, of(what));
  const handCards = [...rules.cities, ...rules.events];
  const threats: AnyThreatCard[] = [
    ...(rules.strainCards.length > 0 ? rules.strainCards : (['epidemic'] as const)),
    ...rules.crises,
  ];
  const event = oneOf(rules.events, of('an event'));
  const crisis = oneOf(rules.crises, of('a crisis'));
  const city = orCity(rules.cities, 'a city');
  const seats = Object.keys(rules.startingHand).map(Number);
  const someColors = <T>(value: Schema<T>): Some<AnyColor, T> =>
    sparse(v.entriesFromList(rules.colors, value));
  const someCities = <T>(value: Schema<T>): Some<AnyCity, T> =>
    anyBoard ? v.record(v.string(), value) : sparse(v.entriesFromList(rules.cities, value));
  const variant: Schema<Variant | undefined> = rules.variant ? VARIANT_SCHEMA : v.optional(VARIANT_SCHEMA);
  return {
    ruleset: oneOf([rules.id], 'the ruleset'),
    variant,
    city,
    infectionCard:
      rules.infectionCards.length > rules.cities.length
        ? oneOf(rules.infectionCards, of('an infection card'))
        : city,
    color: oneOf(rules.colors, of('a color')),
    role: oneOf(rules.roles, of('a role')),
    event,
    crisis,
    handCard: orCity<AnyHandCard>(handCards, 'a city or event card'),
    threat: oneOf(threats, of('an epidemic or crisis')),
    playerCard: orCity<AnyPlayerCard>([...handCards, ...threats], 'a player card'),
    difficulty: oneOf(Object.keys(rules.difficulties) as Difficulty<Known>[], 'a difficulty'),
    phase: oneOf(PHASES, 'a phase'),
    status: oneOf(DISEASE_STATUSES, "a disease's status"),
    seat: whole(0, MOST_PLAYERS - 1),
    seed: seedSchema(),
    events: list(event, 0, MOST_CARDS),
    crises: list(crisis, 0, MOST_THREATS),
    houseRules: list(oneOf(rules.houseRules, of('a house rule')), 0, MOST_CARDS),
    challenges: list(oneOf(rules.challenges, of('a challenge')), 0, MOST_CARDS),
    /** A list with one item for each seat. */
    perSeat: <T>(item: Schema<T>): Schema<T[]> =>
      list(item, Math.min(...seats), Math.min(Math.max(...seats), rules.roles.length)),
    someColors,
    someCities,
    everyColor: <T>(value: Schema<T>): Some<AnyColor, T> =>
      anyBoard ? someColors(value) : keyed(rules.colors, value),
    everyCity: <T>(value: Schema<T>): Some<AnyCity, T> =>
      anyBoard ? someCities(value) : keyed(rules.cities, value),
  };
});

export function seedSchema(): Schema<string | number> {
  const expected = `a finite number, or a string of at most ${LONGEST_SEED} characters`;
  const text = v.pipe(v.string(), v.maxLength(LONGEST_SEED, expected));
  const number = v.pipe(
    v.number(),
    v.minValue(-Number.MAX_VALUE, expected),
    v.maxValue(Number.MAX_VALUE, expected),
  );
  return v.union([text, number], expected);
}

/** The `ruleset` key of options or a position, which only the base game may leave out. */
export function rulesetKey(rules: Rules): Schema<Rules['id'] | undefined> {
  const id = idSchemas(rules).ruleset;
  return rules.id === 'base' ? v.optional(id) : id;
}
