import * as v from 'valibot';
import { ownState } from '../engine/ownership.js';
import { memo } from '../model/collections.js';
import type {
  Challenge,
  Crisis,
  Difficulty,
  EventCard,
  GameId,
  Games,
  HouseRule,
  Role,
  RulesetId,
} from '../model/games.js';
import type { GameState } from '../model/state.js';
import type { Variant } from '../model/variant.js';
import type { AnyRole, AnyState } from '../model/wide.js';
import { namedRules } from '../parsers/named-game.js';
import { rulesetKey, settingSchemas } from '../parsers/setting-schemas.js';
import { settingsFaults, settingsOf } from '../parsers/settings.js';
import type { Rules } from '../rules/game.js';
import { deal, type Setup } from '../rules/setup.js';
import { rulesetById } from '../rulesets/lookup.js';
import { setupFaults } from '../rulesets/variant.js';
import { placesOf, refuseFirst, repeats, seatFaults, type Faults } from '../schema/faults.js';
import { plainCopy } from '../schema/plain.js';
import { conform, object, oneOf, whole, type Schema } from '../schema/schema.js';

const CODE = 'invalid-options';

/** How to deal a game. */
export interface GameOptions<R extends GameId = 'base'> {
  /** Decides every shuffle. `1` and `'1'` are one seed. Whoever can guess it knows both decks. */
  readonly seed: string | number;
  /** How many players, with random roles; or each seat's role. A variant's one or five seats take the list. */
  readonly players: Games[R]['players'][number] | readonly (Role<R> | 'random')[];
  /** Which game to play. The default is `base`. */
  readonly ruleset?: R;
  /** Changed numbers, or the board of a `custom` game. */
  readonly variant?: Variant;
  /** The default is `standard`. */
  readonly difficulty?: Difficulty<R>;
  /** On the Brink only: the challenges to turn on. The default is none. */
  readonly challenges?: readonly Challenge<R>[];
  /** Not in Hot Zone: 1 to 7 epidemics to come, in place of the difficulty's. */
  readonly epidemics?: number;
  /** The event cards in the deck. The default is all of the ruleset's or, in On the Brink, two a player, unseen. */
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
export function createGame<R extends GameId = 'base'>(options: GameOptions<R>): GameState<NoInfer<R>>;
export function createGame(input: AnyOptions): AnyState {
  return readOptions(input).state;
}

/** A checked copy of the options, and the state that they deal. */
export function readOptions(input: unknown): { options: AnyOptions; state: AnyState } {
  const { options, rules, roles, setup } = readSetup(plainCopy(input, CODE));
  return { options, state: ownState(deal(rules, setup, options.seed, roles)) };
}

/** Checks a `plainCopy` of options, and fills in their defaults. */
export function readSetup(value: unknown): {
  options: AnyOptions;
  rules: Rules;
  roles: readonly (AnyRole | 'random')[];
  setup: Setup;
} {
  const rules = namedRules(value, CODE);
  const options = conform(optionsSchema(rules), value, CODE);
  const { players, difficulty = 'standard', epidemics, firstPlayer } = options;
  const roles = typeof players === 'number' ? Array<'random'>(players).fill('random') : players;
  const level = rules.difficulties[difficulty]!;
  const settings = settingsOf(rules, options, epidemics ? null : difficulty, epidemics ?? level.epidemics);
  const picked =
    options.events || rules.eventsPerPlayer === null ? undefined : rules.eventsPerPlayer * roles.length;
  const setup = {
    settings,
    crisesPerPile: level.crisesPerPile,
    eventCount: picked ?? settings.events.length,
    firstPlayer,
  };
  refuseFirst(CODE, optionFaults(options, roles, setup));
  if (rules.variant)
    refuseFirst(CODE, setupFaults(rules, rules.variant, roles.length, setup.eventCount), ['variant']);
  return { options, rules, roles, setup };
}

export const optionsSchema = memo((rules: Rules): Schema<AnyOptions> => {
  const ids = settingSchemas(rules);
  const roles = ids.perSeat(oneOf([...rules.roles, 'random' as const], `a role of ${rules.name}`));
  const counts = Object.keys(
    rulesetById((rules.id as GameId) === 'custom' ? 'base' : rules.id).startingHand,
  ).map(Number) as 2[];
  const count = v.picklist(
    counts,
    `${counts.slice(0, -1).join(', ')} or ${counts.at(-1)}, or a list of roles`,
  );
  return object({
    seed: ids.seed,
    // A union would report a misspelt role as a fault of the whole list.
    players: v.lazy((value) =>
      value === undefined ? v.union([count, roles]) : Array.isArray(value) ? roles : count,
    ),
    ruleset: rulesetKey(rules),
    variant: ids.variant,
    difficulty: v.optional(ids.difficulty),
    epidemics: v.optional(
      rules.adjustableEpidemics ? whole(1, rules.maxEpidemics) : v.never(`no such option in ${rules.name}`),
    ),
    events: v.optional(ids.events),
    crises: v.optional(rules.challenges.length > 0 ? v.never(`no such option in ${rules.name}`) : ids.crises),
    challenges: v.optional(ids.challenges),
    firstPlayer: v.optional(ids.seat),
    houseRules: v.optional(ids.houseRules),
  });
});

function* optionFaults(
  options: AnyOptions,
  roles: readonly string[],
  { settings, crisesPerPile, firstPlayer = 0 }: Setup,
): Faults {
  yield* repeats(placesOf('players', roles).filter(({ id }) => id !== 'random'));
  yield* seatFaults('firstPlayer', firstPlayer, roles.length);
  yield* settingsFaults(options, '');
  const needed = settings.epidemics * crisesPerPile;
  if (settings.crises.length < needed)
    yield [
      'crises',
      `${settings.difficulty} takes ${needed} crises, but the set has ${settings.crises.length}`,
    ];
}
