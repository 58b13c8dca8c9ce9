// Whoever acts and pays: a player, or the helper of a solo game, whose hand is no seat's.
import { remove } from '../model/collections.js';
import type { EffectsByType } from '../model/effect.js';
import type { RuleId } from '../model/rule-ids.js';
import type { AnyCity, AnyHandCard, AnyReason } from '../model/wide.js';
import type { Powers } from './card.js';
import { needCard } from './decks/hands.js';
import type { Game, Play } from './game.js';
import { playerAt, powersOf } from './table.js';

/** What an effect says when it is the helper's. It is empty for a player. */
export type Mark = Omit<EffectsByType['card-drawn'], 'type' | 'player' | 'card'>;

export interface Actor {
  /** The seat that sends its actions. */
  readonly seat: number;
  readonly hand: readonly AnyHandCard[];
  readonly powers: Powers;
  readonly mark: Mark;
  /** Whether it can do anywhere what a player does at a station. */
  readonly anywhere: boolean;
  needCard(card: AnyHandCard, rule: RuleId): AnyReason | undefined;
  give(play: Pick<Play, 'table'>, card: AnyHandCard): void;
  take(play: Play, card: AnyHandCard): void;
}

export const NO_MARK: Mark = {};

class PlayerActor implements Actor {
  readonly mark = NO_MARK;
  readonly anywhere = false;

  constructor(
    private readonly game: Game,
    readonly seat: number,
  ) {}

  get hand(): readonly AnyHandCard[] {
    return playerAt(this.game.table, this.seat).hand;
  }

  get powers(): Powers {
    return powersOf(this.game, this.seat);
  }

  needCard(card: AnyHandCard, rule: RuleId): AnyReason | undefined {
    return needCard(this.game.table, this.seat, card, rule);
  }

  give({ table }: Pick<Play, 'table'>, card: AnyHandCard): void {
    playerAt(table, this.seat).hand.push(card);
  }

  take({ table }: Play, card: AnyHandCard): void {
    remove(playerAt(table, this.seat).hand, card);
  }
}

export function playerActor(game: Game, seat: number = game.table.turn.player): Actor {
  return new PlayerActor(game, seat);
}

/** Takes a city card from the player discard into a hand. */
export function recoverCard(play: Play, actor: Actor, card: AnyCity): void {
  remove(play.table.playerDiscard, card);
  actor.give(play, card);
  play.log?.push({ type: 'card-recovered', player: actor.seat, card, ...actor.mark });
}

export function discardCard(
  play: Play,
  actor: Actor,
  card: AnyHandCard,
  reason: 'spent' | 'hand-limit',
): void {
  actor.take(play, card);
  play.table.playerDiscard.push(card);
  play.log?.push({ type: 'card-discarded', player: actor.seat, card, reason, ...actor.mark });
}

/** The current player pays for an action. */
export function spendCard(play: Play, card: AnyCity): void {
  discardCard(play, playerActor(play), card, 'spent');
}
