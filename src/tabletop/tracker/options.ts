// The decks of a tracker before its first card.
import * as v from 'valibot';
import { InvalidInputError } from '../../model/errors.js';
import type { GameId } from '../../model/games.js';
import { isRecord } from '../../model/guards.js';
import { isPrintable } from '../../model/quote.js';
import { MOST_PLAYERS } from '../../model/state.js';
import type { TrackedDecks } from '../../model/tracker.js';
import { namedRules } from '../../parsers/named-game.js';
import { deal } from '../../rules/setup.js';
import { plainCopy } from '../../schema/plain.js';
import { conform, list, whole, type Schema } from '../../schema/schema.js';
import { readSetup, type GameOptions } from '../../setup/options.js';
import { afterSetup, withRate } from './decks.js';

const CODE = 'invalid-options';
const LONGEST_NAME = 100;
export const MOST_NAMES = 500;

/** The options of `createGame` that shape the decks, and no seed. */
export interface TrackerOptions<R extends GameId = GameId> extends Omit<
  GameOptions<R>,
  'seed' | 'players' | 'firstPlayer'
> {
  /** How many play. Without it, the player deck is not followed. */
  readonly players?: number;
  /** The whole infection deck, in place of the game's: any names, repeats included. */
  readonly infectionCards?: readonly string[];
}

/** A name as it is kept: composed, and with no space around it. */
export function nameSchema(): Schema<string> {
  const expected = `a name of 1 to ${LONGEST_NAME} printable characters`;
  return v.pipe(
    v.string(expected),
    v.trim(),
    v.normalize(),
    v.check((name) => name.length > 0 && name.length <= LONGEST_NAME && isPrintable(name), expected),
  );
}

const OWN_OPTIONS = v.pipe(
  v.custom<Record<string, unknown>>(isRecord, 'an object'),
  v.looseObject({
    players: v.optional(whole(1, MOST_PLAYERS)),
    infectionCards: v.optional(list(nameSchema(), 1, MOST_NAMES)),
  }),
);

export function openingDecks(given: unknown): TrackedDecks {
  const { players, infectionCards, ...options } = conform(OWN_OPTIONS, plainCopy(given, CODE), CODE);
  for (const key of ['seed', 'firstPlayer'])
    if (key in options) throw new InvalidInputError(CODE, key, 'has no use in a tracker');
  const counts = Object.keys(namedRules(options, CODE).startingHand).map(Number);
  const seats = players ?? counts.find((count) => count > 1) ?? 1;
  const { rules, roles, setup } = readSetup({ ...options, seed: 0, players: Array(seats).fill('none') });
  // But for the cities that were drawn, a table knows the same of its decks in every deal.
  const {
    ruleset,
    settings,
    infectionDiscard: discard,
    infectionLayers,
    playerPiles,
  } = deal(rules, setup, 0, roles);
  const { isCity } = rules;
  const beneath = Math.max(0, discard.findIndex(isCity));
  const decks = withRate({
    kind: 'tracker',
    ruleset,
    settings: { ...settings, ...(infectionCards && { infectionCards }) },
    infectionDiscard: infectionCards ? [] : discard.slice(0, beneath),
    infectionLayers: [[...(infectionCards ?? rules.cities)].sort()],
    removed: { infectionCards: [] },
    setAside: [],
    intensified: false,
    epidemics: 0,
    rateSteps: 0,
    fixedRate: null,
    infectionRate: 0,
    cardsPerDraw: rules.cardsPerDraw,
    playerPiles: players ? playerPiles.map(({ size, epidemics }) => ({ size, epidemics })) : null,
    epidemicsDue: 0,
    setup: infectionCards
      ? null
      : {
          cubes: [...rules.setupCubes],
          discard: discard.slice(beneath).filter((card) => !isCity(card)),
          deck: infectionLayers.flat().filter((card) => !isCity(card)),
        },
  });
  return rules.setupCubes.length > 0 ? decks : afterSetup(decks);
}
