import { ownTable } from '../engine/ownership.js';
import { readSetup, type GameOptions } from '../setup/options.js';
import { plainCopy } from '../schema/plain.js';
import { isThreat } from '../model/cards.js';
import { difference } from '../model/collections.js';
import { InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import type { GameId, Role, RulesetId } from '../model/games.js';
import type { AnyCity, AnyHandCard, AnyRole } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { openingTable, type Setup } from '../rules/setup.js';
import { openTurn } from '../rules/turn/turn.js';
import { told, type Followed } from './follow.js';
import { isPlayerCard, notInDeck, type Why } from './impossible.js';
import { evenly, pickedFrom } from './odds.js';
import type { ToldChance } from './told-chance.js';

const CODE = 'invalid-options';

/** The options of `createGame`, with no seed and with every role named. */
export interface SetupOptions<R extends GameId = 'base'> extends Omit<GameOptions<R>, 'seed' | 'players'> {
  /** Each seat's role. */
  readonly players: readonly Role<R>[];
}

/**
 * Sets up a game as a real table dealt it. It asks for the infection cards, then for each hand in seat order,
 * and last for what a Troubleshooter who starts sees.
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
    const players = askHands(chance, rules, setup, roles);
    const table = openingTable(rules, setup, { infections, players });
    openTurn({ table, rules, chance, log: undefined });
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

function askHands(
  chance: ToldChance,
  rules: Rules,
  { settings, eventCount }: Setup,
  roles: readonly AnyRole[],
): { role: AnyRole; hand: AnyHandCard[] }[] {
  const players = roles.map((role) => ({ role, hand: [] as AnyHandCard[] }));
  const whyNot = (card: unknown): Why => {
    if (!isPlayerCard({ table: { settings }, rules }, card)) return notInDeck(card, 'player-card');
    if (isThreat(card)) return { code: 'not-dealt', params: { card } };
    const player = players.findIndex(({ hand }) => hand.includes(card));
    return player < 0
      ? { code: 'none-left', params: { card } }
      : { code: 'in-hand', params: { card, player, role: roles[player]! } };
  };
  for (const [player, { hand }] of players.entries()) {
    while (hand.length < rules.startingHand[roles.length]!) {
      const undealt = difference(
        [...rules.cities, ...settings.events],
        players.flatMap((each) => each.hand),
      );
      hand.push(
        chance.ask(
          {
            kind: 'player-card',
            player,
            options: pickedFrom(undealt, undealt.length - (settings.events.length - eventCount)),
          },
          whyNot,
        ),
      );
    }
  }
  return players;
}
