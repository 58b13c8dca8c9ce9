// The phrases for following a real table.
import type { ImpossibleCardParams, Need } from '../../model/need.js';
import type { Noun, WithNouns } from './noun.js';
import type { Context, RefusalContext } from './phrasebook.js';

/** The question for each kind of need at a real table. `player` is whose hand a player card is for. */
export type Needs = Readonly<
  Record<Need['kind'], (need: { readonly player: Noun | null }, context: Context) => string>
>;

/** The sentence for each reason why a card cannot have come up, with no full stop. */
export type Impossibilities = {
  readonly [C in keyof ImpossibleCardParams]: (
    params: WithNouns<ImpossibleCardParams[C]>,
    context: RefusalContext,
  ) => string;
};

/** The words for questions, for the entries of a journal or a tracker, and for their conflicts. */
export interface EntryPhrases {
  /** The heading of the setup. */
  readonly setup: string;
  /** The heading of a hand that is dealt. */
  readonly 'starting-hand': string;
  /** The heading of the draw of player cards. */
  readonly draw: string;
  /** The heading of an Infect Cities step. */
  readonly infect: string;
  /** The heading of a role's look at the next cards. */
  readonly look: (role: Noun) => string;
  /** "3 cubes". */
  readonly cubes: (count: number) => string;
  /** The heading of a correction. */
  readonly correction: string;
  /** A correction with no changes. */
  readonly unchanged: string;
  /** An old value or place, and the new one. */
  readonly becomes: (from: string, to: string) => string;
  /** The changes of one correction. */
  readonly changes: (changes: readonly string[]) => string;
  /** A fact that holds. */
  readonly yes: string;
  /** A fact that does not hold. */
  readonly no: string;
  /** A pile of the player deck, counted from the top. */
  readonly pile: (depth: number) => string;
  /** A layer of the infection deck, counted from the top. */
  readonly layer: (depth: number) => string;
  /** A new layer on the infection deck. */
  readonly onTop: string;
  /** That the layers became one. */
  readonly shuffled: string;
  /** A tracker's top card. */
  readonly infected: string;
  /** A tracker's bottom card, with no epidemic. */
  readonly bottom: string;
  /** A tracker's known top cards. */
  readonly forecast: string;
  /** A tracker's card that is laid beside the board. */
  readonly setAside: string;
  /** That card, as it joins the discard. */
  readonly returned: string;
  /** Steps of the rate marker with no epidemic. */
  readonly rateSteps: string;
  /** A tracker's count of player cards. */
  readonly playerCards: string;
  /** A tracker's known player cards. */
  readonly nextPlayerCards: string;
  /** A player card that is no epidemic. */
  readonly other: string;
  /** The infection rate, when no card sets it. */
  readonly usual: string;
  /** The size of a draw. */
  readonly cardsPerDraw: string;
  /** An entry by its turn, as the subject of `conflict`. */
  readonly inTurn: (turn: number, entry: string) => string;
  /** An entry by its index, as the subject of `conflict`. */
  readonly numbered: (index: number, entry: string) => string;
  /** That an entry does not fit. `why` has no full stop. */
  readonly conflict: (entry: string, why: string) => string;
  /** Why: it lacks a card. */
  readonly incomplete: string;
  /** Why: what it corrected has changed. */
  readonly overtaken: (part: string) => string;
  /** Why: the game takes no correction then. */
  readonly closed: string;
  /** Why: a part contradicts the rest. */
  readonly contradiction: (part: string) => string;
  /** Why: the piles do not hold the unseen cards. */
  readonly miscounted: string;
}

/** The name of each key of a position that has no card or heading to be named after. */
// prettier-ignore
export type FieldNames = Readonly<Record<
  | 'actionsLeft' | 'player' | 'number' | 'phase' | 'action' | 'intensify' | 'infected' | 'role' | 'city'
  | 'players' | 'cubes' | 'diseases' | 'stations' | 'size' | 'crises' | 'events' | 'difficulty' | 'variant'
  | 'outcome' | 'bonus' | 'doses' | 'factories' | 'quarantines' | 'markers' | 'delayed' | 'tested'
  | 'card' | 'discard' | 'neverPlaced' | 'purpleWaits' | 'retired' | 'knownPlayerCards' | 'color' | 'cards',
  string
>>;

/** The sections of a phrasebook for a real table. Each is an export of a language's `tabletop.ts`. */
export interface TabletopPhrases {
  /** The question for each kind of need at a real table. */
  readonly needs: Needs;
  /** The sentence for each reason why a card cannot have come up. */
  readonly impossible: Impossibilities;
  /** The words for questions, entries and conflicts. */
  readonly entries: EntryPhrases;
  /** The names of the keys of a position. */
  readonly fields: FieldNames;
}
