// What the new-game form holds. It is stored, so that it survives Close and a reload.
import { rulesetOf, type Difficulty, type GameId, type GameOptions } from 'pandemic-rules';
import { readStored } from '../game/storage';
import type { Role, Ruleset } from '../game/types';

type Options = Omit<GameOptions<GameId>, 'seed' | 'players'>;

export type Wishes = Options &
  Required<Pick<Options, 'ruleset' | 'difficulty' | 'houseRules' | 'challenges'>> & {
    readonly players: readonly (Role | 'random')[];
  };

const FIRST: Wishes = {
  ruleset: 'base',
  difficulty: 'introductory',
  players: ['random', 'random'],
  challenges: [],
  houseRules: [],
};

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
  const game = { ruleset, ...(variant && { variant }) };
  const offered = rulesetOf(game);
  const length = players.length in offered.startingHand ? players.length : 2;
  const spare = offered.roles.filter((role) => named && !players.includes(role));
  const roleAt = (seat: number): Role | 'random' =>
    [...offered.roles, 'none' as const].find((role) => role === players[seat]) ?? spare.shift() ?? 'random';
  return {
    ...game,
    difficulty: difficultiesOf(offered).includes(wishes.difficulty) ? wishes.difficulty : 'standard',
    players: Array.from({ length }, (_, seat) => roleAt(seat)),
    ...(firstPlayer !== undefined && firstPlayer < length && { firstPlayer }),
    challenges: wishes.challenges.filter((challenge) => offered.challenges.includes(challenge)),
    houseRules: wishes.houseRules.filter((rule) => offered.houseRules.includes(rule)),
  };
}
