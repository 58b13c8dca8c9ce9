import * as v from 'valibot';
import { keyed, oneOf, sparse, type Schema } from '../schema/schema.js';
import { memo } from '../model/collections.js';
import { DISEASE_STATUSES, PHASES } from '../model/ids.js';
import type { AnyCity, AnyColor, AnyHandCard, AnyPlayerCard, AnyThreatCard } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { settingSchemas } from './setting-schemas.js';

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
  const city = orCity(rules.cities, 'a city');
  const someColors = <T>(value: Schema<T>): Some<AnyColor, T> =>
    sparse(v.entriesFromList(rules.colors, value));
  const someCities = <T>(value: Schema<T>): Some<AnyCity, T> =>
    anyBoard ? v.record(v.string(), value) : sparse(v.entriesFromList(rules.cities, value));
  return {
    ...settingSchemas(rules),
    city,
    infectionCard:
      rules.infectionCards.length > rules.cities.length
        ? oneOf(rules.infectionCards, of('an infection card'))
        : city,
    color: oneOf(rules.colors, of('a color')),
    role: oneOf(rules.roles, of('a role')),
    handCard: orCity<AnyHandCard>(handCards, 'a city or event card'),
    threat: oneOf(threats, of('an epidemic or crisis')),
    playerCard: orCity<AnyPlayerCard>([...handCards, ...threats], 'a player card'),
    phase: oneOf(PHASES, 'a phase'),
    status: oneOf(DISEASE_STATUSES, "a disease's status"),
    someColors,
    someCities,
    everyColor: <T>(value: Schema<T>): Some<AnyColor, T> =>
      anyBoard ? someColors(value) : keyed(rules.colors, value),
    everyCity: <T>(value: Schema<T>): Some<AnyCity, T> =>
      anyBoard ? someCities(value) : keyed(rules.cities, value),
  };
});
