import * as v from 'valibot';
import { ownState } from '../engine/ownership.js';
import { difference, memo } from '../model/collections.js';
import type {
  Challenge,
  Color,
  Crisis,
  Difficulty,
  EventCard,
  Expansion,
  GameId,
  Games,
  HouseRule,
  Role,
  RulesetId,
} from '../model/games.js';
import type { GameState } from '../model/state.js';
import type { Variant } from '../model/variant.js';
import type { AnyCrisis, AnyRole, AnyState } from '../model/wide.js';
import { namedGame, namedRules, wantedGames } from '../parsers/named-game.js';
import { perSeat, seedSchema, settingEntries, settingsFaults, settingsOf } from '../parsers/settings.js';
import { SEAT_SCHEMA } from '../parsers/shape-schema.js';
import { readHandWritten } from '../parsers/untrusted.js';
import type { Rules } from '../rules/game.js';
import { deal, pickedEvents, pileExtras, type Setup } from '../rules/setup.js';
import { setupFaults } from '../rulesets/variant.js';
import { placesOf, refuseFirst, repeats, seatFaults, type Faults } from '../schema/faults.js';
import { MOST_THREATS } from '../schema/limits.js';
import { plainCopy } from '../schema/plain.js';
import { conform, object, oneOf, whole, type Schema } from '../schema/schema.js';

const CODE = 'invalid-options';

/** How to deal a game. */
export interface GameOptions<R extends GameId = 'base'> {
  /** Decides every shuffle. `1` and `'1'` are one seed. Whoever can guess it knows both decks. */
  readonly seed: string | number;
  /** How many players, with random roles; or each seat's role. One is In the Lab's solo game. A variant's other seats take the list. */
  readonly players: Games[R]['players'][number] | readonly (Role<R> | 'random')[];
  /** Which game to play. The default is `base`. */
  readonly ruleset?: R;
  /** Changed numbers, or the board of a `custom` game. */
  readonly variant?: Variant;
  /** The default is `standard`. */
  readonly difficulty?: Difficulty<R>;
  /** State of Emergency only: the other boxes that join. The default is none. */
  readonly expansions?: readonly Expansion<R>[];
  /** The Superbug only: the colors of the eight bonus cards. The default is two of each. */
  readonly bonusCards?: readonly Color<R>[];
  /** The challenges to turn on. The default is none. */
  readonly challenges?: readonly Challenge<R>[];
  /** 0 to 7 epidemics, in place of the difficulty's. Hot Zone takes only 0. */
  readonly epidemics?: number;
  /** The event cards in the deck. The default is all of the ruleset's or, in an expansion, two a player, unseen. */
  readonly events?: readonly EventCard<R>[];
  /** The set from which Hot Zone's crises or the Emergency Events are taken, in place of those in the box. */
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

/**
 * Opens options that were saved or written by hand, and checks that they deal a game.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param game - The game or games that they may be of, which also types the result. The default is any.
 * @throws {@link InvalidInputError} with the path and the cause.
 */
export function parseOptions<R extends GameId = GameId>(
  json: unknown,
  game?: R | readonly R[],
): GameOptions<NoInfer<R>>;
export function parseOptions(json: unknown, game?: unknown): AnyOptions {
  const wanted = wantedGames(game);
  const value = readHandWritten(json, CODE);
  namedGame(value, CODE, wanted);
  return readSetup(value).options;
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
  const { $schema, ...options } = conform(optionsSchema(rules), value, CODE);
  const { players, difficulty = 'standard', firstPlayer } = options;
  const roles = typeof players === 'number' ? Array<'random'>(players).fill('random') : players;
  const level = rules.difficulties[difficulty]!;
  const { epidemics = level.epidemics } = options;
  const crises = withLooseCrises(rules, options.crises ?? rules.crisisCards);
  const settings = settingsOf(rules, { ...options, crises }, keptDifficulty(rules, options), epidemics);
  const setup: Setup = {
    settings,
    piles: {
      count: rules.adjustableEpidemics ? epidemics : level.epidemics,
      extras: pileExtras(rules, Math.min(1, epidemics), level.crisesPerPile),
    },
    eventCount: (options.events ? undefined : pickedEvents(rules, roles.length)) ?? settings.events.length,
    firstPlayer,
  };
  refuseFirst(CODE, optionFaults(rules, options, roles, setup));
  const [helper] = rules.hooks.helper;
  const [hands, discarded] = [roles.length + (helper ? 1 : 0), helper?.setupDiscards(rules, epidemics).count];
  if (rules.variant)
    refuseFirst(CODE, setupFaults(rules, rules.variant, roles.length, setup.eventCount, hands, discarded), [
      'variant',
    ]);
  return { options, rules, roles, setup };
}

/** Mutation events come with their challenge, whether or not a set names them. */
function withLooseCrises({ crisisCards, isPiledCrisis }: Rules, set: readonly AnyCrisis[]): AnyCrisis[] {
  return [...set, ...difference(crisisCards, set).filter((card) => !isPiledCrisis(card))];
}

/** Beside a number of epidemics, a difficulty is kept only where it still decides something. */
export function keptDifficulty(
  rules: Rules,
  { difficulty = 'standard', epidemics }: AnyOptions,
): Difficulty<RulesetId> | null {
  const opensHands = rules.openHands !== 'always' && rules.openHands.some((level) => level === difficulty);
  return epidemics === undefined || opensHands || !rules.adjustableEpidemics ? difficulty : null;
}

export const optionsSchema = memo((rules: Rules) => {
  const roles = perSeat(rules, oneOf([...rules.roles, 'none', 'random'], `a role of ${rules.name}`));
  const counts = rules.players;
  const count = v.picklist(
    counts,
    `${counts.slice(0, -1).join(', ')} or ${counts.at(-1)}, or a list of roles`,
  );
  return object({
    // Editors find the JSON Schema by this key. It is dropped.
    $schema: v.optional(v.string('text')),
    seed: seedSchema(),
    // A union would report a misspelt role as a fault of the whole list.
    players: v.lazy((value) =>
      value === undefined ? v.union([count, roles]) : Array.isArray(value) ? roles : count,
    ),
    ...settingEntries(rules),
    ...(rules.challenges.length > 0 &&
      !rules.crises.some(rules.isPiledCrisis) && { crises: v.optional(v.never(noCrises(rules))) }),
    epidemics: v.optional(
      rules.adjustableEpidemics
        ? whole(0, rules.maxEpidemics)
        : v.literal(0, `0, or no such option in ${rules.name}`),
    ),
    firstPlayer: v.optional(SEAT_SCHEMA),
  }) as Schema<unknown> as Schema<AnyOptions & { $schema?: string }>;
});

function noCrises({ name, challenges }: Rules): string {
  return challenges.includes('emergency-events')
    ? 'no crises without the challenge "emergency-events"'
    : `no such option in ${name}`;
}

function* optionFaults(
  rules: Rules,
  options: AnyOptions,
  roles: readonly string[],
  { settings, piles, firstPlayer = 0 }: Setup,
): Faults {
  yield* repeats(placesOf('players', roles).filter(({ id }) => id !== 'random' && id !== 'none'));
  const withRoles = roles.filter((role) => role !== 'none').length;
  if (withRoles > rules.roles.length)
    yield ['players', `take ${withRoles} roles, but ${rules.name} has only ${rules.roles.length}`];
  yield* seatFaults('firstPlayer', firstPlayer, roles.length);
  yield* settingsFaults(options, '');
  const needed = piles.count * piles.extras.crises;
  const held = settings.crises.filter(rules.isPiledCrisis).length;
  const level = settings.difficulty ?? `a game of ${settings.epidemics} epidemics`;
  if (held < needed) yield ['crises', `${level} takes ${needed} crises, but the set has ${held}`];
  if (settings.crises.length > MOST_THREATS)
    yield ['crises', `with the mutation events there are more than ${MOST_THREATS}`];
}
