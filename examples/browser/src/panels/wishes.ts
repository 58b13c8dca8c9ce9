// What the new-game form holds. It is stored, so that it survives Close and a reload.
import { rulesetOf, type Difficulty, type GameId, type GameOptions } from 'pandemic-rules';
import { readStored } from '../game/storage';
import type { Role, Ruleset } from '../game/types';

type Options = Omit<GameOptions<GameId>, 'seed' | 'players'>;

export type Wishes = Options &
  Required<Pick<Options, 'ruleset' | 'difficulty' | 'houseRules' | 'challenges' | 'expansions'>> & {
    readonly players: readonly (Role | 'random')[];
  };

const FIRST: Wishes = {
  ruleset: 'base',
  difficulty: 'introductory',
  players: ['random', 'random'],
  expansions: [],
  challenges: [],
  houseRules: [],
};

const offeredBy = (wishes: Pick<Wishes, 'ruleset'> & Partial<Wishes>): Ruleset => rulesetOf(wishes);

export function storedWishes(): Wishes {
  try {
    return granted({ ...FIRST, ...JSON.parse(readStored('wishes') ?? '{}') });
  } catch {
    // Another release may have stored a game that this one lacks.
    return FIRST;
  }
}

export function difficultiesOf({ difficulties }: Ruleset): Difficulty<GameId>[] {
  return Object.keys(difficulties) as Difficulty<GameId>[];
}

/** The nearest options that the chosen game allows. A real table has every role `named`. */
export function granted(wishes: Wishes, named = false): Wishes {
  const { ruleset, variant, players, firstPlayer } = wishes;
  const box = { ruleset, ...(variant && { variant }) };
  const expansions = wishes.expansions.filter((each) => rulesetOf(box).expansions.includes(each));
  const joined = offeredBy({ ...box, expansions });
  const game = {
    ...box,
    expansions,
    challenges: wishes.challenges.filter((each) => joined.challenges.includes(each)),
  };
  const length = players.length in joined.startingHand ? players.length : 2;
  // A challenge or the solo game may leave roles out.
  const offered = offeredBy({ ...game, players: Array(length).fill('random') });
  const spare = offered.roles.filter((role) => named && !players.includes(role));
  const roleAt = (seat: number): Role | 'random' =>
    [...offered.roles, 'none' as const].find((role) => role === players[seat]) ?? spare.shift() ?? 'random';
  return {
    ...game,
    difficulty: difficultiesOf(offered).includes(wishes.difficulty) ? wishes.difficulty : 'standard',
    players: Array.from({ length }, (_, seat) => roleAt(seat)),
    ...(firstPlayer !== undefined && firstPlayer < length && { firstPlayer }),
    houseRules: wishes.houseRules.filter((rule) => offered.houseRules.includes(rule)),
  };
}
