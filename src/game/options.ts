import * as v from 'valibot';
import { ownState } from '../engine/ownership.js';
import { memo } from '../model/collections.js';
import { LEAST_PLAYERS, MOST_PLAYERS, type GameState } from '../model/state.js';
import type { Crisis, Difficulty, EventCard, HouseRule, Role, RulesetId } from '../model/vocabulary.js';
import type { AnyState } from '../model/wide.js';
import { setUp, type Deal } from '../rules/setup.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { placesOf, refuseFirst, repeats, seatFaults, type Faults } from '../io/consistency/faults.js';
import { idSchemas, namedRuleset, rulesetKey } from '../io/id-schemas.js';
import { plainCopy } from '../io/plain.js';
import { conform, list, object, oneOf, whole, type Schema } from '../io/schema.js';
import { settingsFaults, settingsLists } from '../io/settings.js';

/** How to deal a game. */
export interface GameOptions<R extends RulesetId = 'base'> {
  /** Decides every shuffle. `1` and `'1'` are one seed. Whoever can guess it knows both decks. */
  readonly seed: string | number;
  /** How many players, with random roles; or each seat's role. */
  readonly players: 2 | 3 | 4 | readonly (Role<R> | 'random')[];
  /** Which game to play. The default is `base`. */
  readonly ruleset?: R;
  /** The default is `standard`. */
  readonly difficulty?: Difficulty;
  /** Base game only: 1 to 7 epidemics, in place of the difficulty's. */
  readonly epidemics?: number;
  /** The event cards in the deck. The default is all of the ruleset's. */
  readonly events?: readonly EventCard<R>[];
  /** Hot Zone only: the set from which the deck's crises are taken, in place of the seven in the box. */
  readonly crises?: readonly Crisis<R>[];
  /** The seat that starts. The default is the holder of the most populous city. */
  readonly firstPlayer?: number;
  /** The house rules to turn on. The default is none. */
  readonly houseRules?: readonly HouseRule<R>[];
}

type AnyOptions = GameOptions<RulesetId>;

/**
 * Deals a new game.
 * @throws {@link InvalidInputError} with the path and the cause, for a bad or misspelt option.
 */
export function createGame<R extends RulesetId = 'base'>(options: GameOptions<R>): GameState<NoInfer<R>>;
export function createGame(input: AnyOptions): AnyState {
  return readOptions(input).state;
}

/** A checked copy of the options, and the state that they deal. */
export function readOptions(input: unknown): { options: AnyOptions; state: AnyState } {
  const value = plainCopy(input, 'invalid-options');
  const ruleset = namedRuleset(value, 'invalid-options');
  const options = conform(optionsSchema(ruleset), value, 'invalid-options');
  refuseFirst('invalid-options', optionFaults(ruleset, options));
  return { options, state: ownState(setUp(ruleset, dealOf(ruleset, options))) };
}

export const optionsSchema = memo((ruleset: AnyRuleset): Schema<AnyOptions> => {
  const ids = idSchemas(ruleset);
  const roles = list(
    oneOf([...ruleset.roles, 'random' as const], `a role of ${ruleset.name}`),
    LEAST_PLAYERS,
    MOST_PLAYERS,
  );
  const count = v.picklist([2, 3, 4], '2, 3 or 4, or a list of roles');
  return object({
    seed: ids.seed,
    // A union would report a misspelt role as a fault of the whole list.
    players: v.lazy((value) =>
      value === undefined ? v.union([count, roles]) : Array.isArray(value) ? roles : count,
    ),
    ruleset: rulesetKey(ruleset),
    difficulty: v.optional(ids.difficulty),
    epidemics: v.optional(
      ruleset.adjustableEpidemics
        ? whole(1, ruleset.maxEpidemics)
        : v.never(`no such option in ${ruleset.name}`),
    ),
    events: v.optional(ids.events),
    crises: v.optional(ids.crises),
    firstPlayer: v.optional(ids.seat),
    houseRules: v.optional(ids.houseRules),
  });
});

function* optionFaults(ruleset: AnyRuleset, options: AnyOptions): Faults {
  const { roles, settings, crisesPerPile, firstPlayer = 0 } = dealOf(ruleset, options);
  yield* repeats(placesOf('players', roles).filter(({ id }) => id !== 'random'));
  yield* seatFaults('firstPlayer', firstPlayer, roles.length);
  yield* settingsFaults(options, '');
  const needed = settings.epidemics * crisesPerPile;
  if (settings.crises.length < needed) {
    yield [
      'crises',
      `${settings.difficulty} takes ${needed} crises, but the set has ${settings.crises.length}`,
    ];
  }
}

function dealOf(ruleset: AnyRuleset, options: AnyOptions): Deal {
  const { seed, players, difficulty = 'standard', epidemics, firstPlayer } = options;
  const level = ruleset.difficulties[difficulty];
  return {
    seed,
    roles: typeof players === 'number' ? Array.from({ length: players }, () => 'random') : players,
    settings: {
      difficulty: epidemics ? null : difficulty,
      epidemics: epidemics ?? level.epidemics,
      ...settingsLists(ruleset, options),
    },
    crisesPerPile: level.crisesPerPile,
    firstPlayer,
  };
}
