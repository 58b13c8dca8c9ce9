import type { City, Color, Crisis, EventCard, GameId, StrainCard } from './games.js';

/** A card that is at work. */
export interface InForce<R extends GameId = 'base'> {
  /** The event, crisis, emergency or strain card. */
  readonly card: EventCard<R> | Crisis<R> | StrainCard<R>;
  /** The seat that it concerns. */
  readonly player?: number;
  /** The seat whose next turn ends it. */
  readonly until?: number;
  /** The disease that it concerns. */
  readonly color?: Color<R>;
  /** The city that it concerns. */
  readonly city?: City<R>;
}
