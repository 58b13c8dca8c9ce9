// What the shared model asks of an expansion, whose code is a folder of its own. A game without one asks nothing.
import type { AnyAction, AnyTable } from '../../model/wide.js';
import type { Chance } from './chance.js';
import type { Model } from './model.js';
import type { Move } from './move.js';
import type { MoveList } from './move-list.js';
import type { EventCard, ThreatCard } from './numbers.js';

export interface Box {
  /** Its own part of a table, in both directions, and as numbers that are equal for equal positions. */
  read(model: Model, table: AnyTable): void;
  write(model: Model, table: AnyTable): AnyTable;
  describe(model: Model, numbers: number[]): void;

  /** Translate and play its own moves. The action or the event card has been spent. */
  actionOf(model: Model, move: Move): AnyAction;
  moveFor(model: Model, action: AnyAction): Move;
  play(model: Model, move: Move): void;

  /** Lists what it adds to a turn's actions. */
  listActions(model: Model, list: MoveList): void;
  /** False only if it neither adds to the current player's actions nor takes from them, away from a station. */
  changesActions(model: Model): boolean;
  /** Lists the ways to play one of its events. */
  listPlays(model: Model, event: EventCard, list: MoveList): void;
  /** Its moves that cost neither an action nor a card. */
  listFreeMoves(model: Model, list: MoveList): void;
  /** False only if there are none of those, no event can be played, and `afterMove` has nothing to forget. */
  hasFreeMoves(model: Model): boolean;
  /** A choice beside which nothing can be played. */
  owesChoice(model: Model): boolean;
  listChoices(model: Model, list: MoveList): void;
  /** Lists the moves that come in thousands, until the list has `most`. The planner picks among those itself. */
  listCapped(model: Model, list: MoveList, most: number): void;

  /** Whether pawns cannot leave a city. */
  isClosed(model: Model, city: number): boolean;
  extraCureCards(model: Model, color: number): number;
  infectionRate(model: Model, usual: number): number;
  outbreakWeight(model: Model, color: number): number;
  /** Whether the game goes on although every city's color is cured. */
  blocksWin(model: Model): boolean;

  /** Resolve a card of its own from the player deck, and any card of an Infect Cities step. */
  resolveCard(model: Model, card: ThreatCard, chance: Chance): void;
  resolveInfectionCard(model: Model, card: number, chance: Chance): void;

  afterMove(model: Model, move: Move): void;
  afterArrival(model: Model, pawn: number): void;
  afterDrive(model: Model, pawn: number): void;
  afterTreat(model: Model, city: number, color: number): void;
  /** After an epidemic's Infect step. */
  afterEpidemic(model: Model, card: ThreatCard, chance: Chance): void;
  beforeIntensify(model: Model): void;
  onTurnStart(model: Model, chance: Chance): void;
}
