import { ownTable } from '../engine/ownership.js';
import { readSetup, type GameOptions } from '../setup/options.js';
import { plainCopy } from '../schema/plain.js';
import { difference } from '../model/collections.js';
import { InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import type { GameId, Role, RulesetId } from '../model/games.js';
import type { AnyCity, AnyHandCard, AnyRole } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { beginGame, openingTable, type Dealt, type Setup } from '../rules/setup.js';
import { told, type Followed } from './follow.js';
import { isPlayerCard, notInDeck, type Why } from './impossible.js';
import { discardOptions, evenly, pickedFrom } from './odds.js';
import type { ToldChance } from './told-chance.js';

const CODE = 'invalid-options';

/** The options of `createGame`, with no seed and with every role named. */
export interface SetupOptions<R extends GameId = 'base'> extends Omit<GameOptions<R>, 'seed' | 'players'> {
  /** Each seat's role. */
  readonly players: readonly Role<R>[];
}

/**
 * Sets up a game as a real table dealt it. It asks for the infection cards, then for each hand in seat order,
 * any first sequence card, and last for what a Troubleshooter who starts sees. In the solo game the discarded cards
 * come before the player's hand, and the CDC's hand after it.
 * Like `createGame`, it has no effects.
 * @throws {@link pandemic-rules!InvalidInputError} with the path and the cause, for a bad or misspelt option.
 * @throws {@link ImpossibleCardError} for a card that cannot have come up, or is left over.
 */
export function followSetup<R extends GameId = 'base'>(
  options: SetupOptions<R>,
  revealed?: readonly string[],
): Followed<NoInfer<R>>;
export function followSetup(
  options: SetupOptions<RulesetId>,
  revealed: readonly string[] = [],
): Followed<RulesetId> {
  const { rules, roles, setup } = readTableOptions(options);
  return told(rules, revealed, [], (chance) => {
    const infections = askInfections(chance, rules);
    const discarded = askDiscards(chance, rules, setup);
    const hands = askHands(chance, rules, setup, roles, discarded);
    const table = openingTable(rules, setup, { infections, discarded, ...hands });
    beginGame({ table, rules, chance, log: undefined });
    return ownTable(table);
  });
}

export function readTableOptions(input: unknown): { rules: Rules; roles: readonly AnyRole[]; setup: Setup } {
  const value = plainCopy(input, CODE);
  if (isRecord(value) && 'seed' in value)
    throw new InvalidInputError(CODE, 'seed', 'has no use at a real table, which shuffles for itself');
  const { rules, roles, setup } = readSetup(isRecord(value) ? Object.assign(value, { seed: 0 }) : value);
  const named = roles.filter((role) => role !== 'random');
  if (named.length < roles.length) throw new InvalidInputError(CODE, 'players', "must name each seat's role");
  return { rules, roles: named, setup };
}

function askInfections(chance: ToldChance, rules: Rules): AnyCity[] {
  const kind = 'top-infection-card';
  const cards: AnyCity[] = [];
  const whyNot = (value: unknown): Why => {
    const card = rules.infectionCards.find((each) => each === value);
    return card ? { code: 'in-infection-discard', params: { card } } : notInDeck(value, kind);
  };
  while (cards.length < rules.setupCubes.length)
    cards.push(chance.ask({ kind, player: null, options: evenly(difference(rules.cities, cards)) }, whyNot));
  return cards;
}

function askDiscards(chance: ToldChance, rules: Rules, { settings }: Setup): AnyCity[] {
  const { count = 0, mostOfColor = 0 } =
    rules.hooks.helper[0]?.setupDiscards(rules, settings.epidemics) ?? {};
  const cards: AnyCity[] = [];
  const whyNot = (card: unknown): Why => {
    if (!isPlayerCard({ table: { settings }, rules }, card)) return notInDeck(card, 'player-card');
    return cards.some((each) => each === card)
      ? { code: 'in-player-discard', params: { card } }
      : { code: 'not-discarded', params: { card, count: mostOfColor } };
  };
  while (cards.length < count) {
    const options = discardOptions(rules, cards, count, mostOfColor);
    cards.push(chance.ask({ kind: 'player-card', player: null, options }, whyNot));
  }
  return cards;
}

function askHands(
  chance: ToldChance,
  rules: Rules,
  { settings, eventCount }: Setup,
  roles: readonly AnyRole[],
  discarded: readonly AnyCity[],
): Pick<Dealt, 'players' | 'helperHand'> {
  const hands = [...roles, ...rules.hooks.helper].map((): AnyHandCard[] => []);
  const whyNot = (card: unknown): Why => {
    if (!isPlayerCard({ table: { settings }, rules }, card)) return notInDeck(card, 'player-card');
    if (!rules.isCity(card) && !rules.isEvent(card)) return { code: 'not-dealt', params: { card } };
    const player = [...hands, discarded].findIndex((cards) => cards.some((each) => each === card));
    const role = roles[player];
    if (role) return { code: 'in-hand', params: { card, player, role } };
    return {
      code: player < 0 ? 'none-left' : player < hands.length ? 'already-drawn' : 'in-player-discard',
      params: { card },
    };
  };
  for (const [seat, hand] of hands.entries()) {
    while (hand.length < rules.startingHand[roles.length]!) {
      const undealt = difference([...rules.cities, ...settings.events], [...discarded, ...hands.flat()]);
      const options = pickedFrom(rules, undealt, undealt.length - (settings.events.length - eventCount));
      hand.push(
        chance.ask({ kind: 'player-card', player: seat < roles.length ? seat : null, options }, whyNot),
      );
    }
  }
  return {
    players: roles.map((role, seat) => ({ role, hand: hands[seat]! })),
    helperHand: hands[roles.length],
  };
}
