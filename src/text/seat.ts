import type { Effect, EffectsByType } from '../model/effect.js';
import type { Player, Table } from '../model/state.js';
import type { HandCard, RulesetId } from '../model/vocabulary.js';

/** A table on which some hands may be hidden. */
export type SeatTable<R extends RulesetId = 'base'> = Omit<Table<R>, 'players'> & {
  readonly players: readonly (Omit<Player<R>, 'hand'> & {
    readonly hand: readonly HandCard<R>[] | null;
    readonly handSize: number;
  })[];
};

type Hidden<E extends { card: unknown }> = Omit<E, 'card'> & { card: E['card'] | null };

/** An effect whose card may be hidden. */
export type SeatEffect<R extends RulesetId = 'base'> =
  | Exclude<Effect<R>, { type: 'card-drawn' | 'card-shared' }>
  | Hidden<EffectsByType<R>['card-drawn']>
  | Hidden<EffectsByType<R>['card-shared']>;
