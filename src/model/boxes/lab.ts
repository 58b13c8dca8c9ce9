// The ids and types of the Lab challenge.
import type { City, Color, ColorCard, GameId, Keyed, Role, RulesetId } from '../games.js';
import type { Who } from '../refusal.js';

export const SAMPLE_DISHES = ['sample-1', 'sample-2'] as const;
export const DISHES = [...SAMPLE_DISHES, 'centrifuge', 'separator', 'growth'] as const;
export const LINES = ['upper', 'lower'] as const;

// prettier-ignore
export const SEQUENCE_CARDS = [
  'blue', 'yellow', 'black', 'red', 'blue-yellow', 'blue-black', 'blue-red', 'yellow-black', 'yellow-red',
  'black-red', 'any-blue', 'any-yellow', 'any-black', 'any-red',
] as const;

/** One of the two dishes that take treated cubes. */
export type SampleDish = (typeof SAMPLE_DISHES)[number];

/** One of the lab's five dishes. */
export type Dish = (typeof DISHES)[number];

/** One of the lab's two research lines. */
export type Line = (typeof LINES)[number];

/** A card that says which diseases a research line may cure, and which cubes that takes. */
export type SequenceCard = (typeof SEQUENCE_CARDS)[number];

/** The lab. Its cubes are outside the supply, and its cards in no pile. */
export interface Lab<R extends GameId = RulesetId> {
  /** The cubes in each dish, zeros included. */
  readonly dishes: Readonly<Record<Dish, Keyed<R, Color<R>, number>>>;
  /** Each line, or null while it is closed. */
  readonly lines: Readonly<Record<Line, ResearchLine<R> | null>>;
  /** The discarded sequence cards, top card last. */
  readonly discard: readonly SequenceCard[];
  /** The diseases that have never had a cube in a city. */
  readonly neverPlaced: readonly Color<R>[];
  /** With the Superbug: whether the one purple cube still waits beside the lab, outside the supply. */
  readonly purpleWaits?: boolean;
}

/** An open research line. */
export interface ResearchLine<R extends GameId = RulesetId> {
  /** Its sequence card. */
  readonly card: SequenceCard;
  /** The disease to which it is tied, or null. */
  readonly color: Color<R> | null;
  /** Whether it has been tested. */
  readonly tested: boolean;
  /** The cubes on it, zeros included. */
  readonly cubes: Keyed<R, Color<R>, number>;
  /** The cards that tied and tested it, in the order laid. */
  readonly cards: readonly ColorCard<R>[];
}

/** What a turn holds in the Lab challenge. */
export interface LabTurn<R extends GameId> {
  /** Who may take the free lab action for a new station, or null. */
  readonly freeLabAction?: { readonly player: number; readonly cdc?: true } | null;
  /** The roles whose free lab action is used. */
  readonly labPowersUsed?: readonly Role<R>[];
  /** The sequence card that awaits its place, and who drew it, or null. */
  readonly sequencing?: { readonly player: number; readonly card: SequenceCard } | null;
}

/** The shape of each action of the Lab challenge, by its `type`. */
export interface LabActions<R extends GameId> {
  /** Lab: lay a card on an open line, to tie it to a disease. */
  characterize: {
    readonly type: 'characterize';
    readonly line: Line;
    readonly color: Color<R>;
    readonly card: ColorCard<R>;
  };
  /** Lab: empty one dish into another, or onto a line. */
  process: {
    readonly type: 'process';
    readonly from: Dish;
    readonly to: Dish | Line;
    /** The color that stays, exactly when `to` is the centrifuge. */
    readonly color?: Color<R>;
    /** With the Superbug: first put the waiting purple cube in this dish. */
    readonly purple?: SampleDish;
  };
  /** Lab: lay a card on a tied line, and remove one of its disease's cubes from `city`, if any city has one. */
  test: { readonly type: 'test'; readonly line: Line; readonly card: ColorCard<R>; readonly city?: City<R> };
  /** Lab: draw a sequence card. */
  sequence: { readonly type: 'sequence' };
  /** Put the drawn sequence card on a line or, with none, discard it. */
  'place-sequence': { readonly type: 'place-sequence'; readonly line?: Line };
  /** Give up the free lab action for a new station. */
  decline: { readonly type: 'decline' };
}

/** The decisions of the Lab challenge, by their `kind`. */
export interface LabDecisions {
  /** `place-sequence`, for the `card` that was drawn. */
  sequence: { readonly kind: 'sequence'; readonly player: number; readonly card: SequenceCard };
  /** A lab action for a new station, or `decline`. */
  'free-lab-action': { readonly kind: 'free-lab-action'; readonly player: number };
}

/** The shape of each effect of the Lab challenge, by its `type`. */
export interface LabEffects<R extends GameId> {
  /** Cubes moved into, within or out of the lab. The Superbug's one purple cube comes from `beside` it. */
  'lab-cubes-moved': {
    type: 'lab-cubes-moved';
    color: Color<R>;
    count: number;
    from: Dish | Line | 'supply' | 'beside';
    to: Dish | Line | 'supply';
  };
  /** A card went from a hand onto a line, and tied it to a disease. */
  'line-tied': {
    type: 'line-tied';
    player: number;
    line: Line;
    color: Color<R>;
    card: ColorCard<R>;
    cdc?: true;
  };
  /** A card went from a hand onto a line, and tested it. */
  'line-tested': { type: 'line-tested'; player: number; line: Line; card: ColorCard<R>; cdc?: true };
  /** A line lost its tie and its test, and its `cards` went to the player discard. */
  'line-cleared': { type: 'line-cleared'; line: Line; cards: readonly ColorCard<R>[] };
  /** A card left the sequence deck. */
  'sequence-card-drawn': { type: 'sequence-card-drawn'; card: SequenceCard };
  /** The drawn sequence card went onto a line. The one that it `replaced`, if any, was discarded. */
  'sequence-card-placed': {
    type: 'sequence-card-placed';
    line: Line;
    card: SequenceCard;
    replaced: SequenceCard | null;
  };
  /** A sequence card was discarded: that of a `line`, which closes, or else the drawn one. */
  'sequence-card-discarded': { type: 'sequence-card-discarded'; card: SequenceCard; line: Line | null };
  /** The sequence deck ran out, and the `count` discarded cards became the new one. */
  'sequence-deck-reshuffled': { type: 'sequence-deck-reshuffled'; count: number };
  /** A lab action is being taken for free: for a new station, or by a role's power. */
  'lab-action-free': { type: 'lab-action-free'; player: number; by: 'station' | 'role'; cdc?: true };
  /** The free lab action for a new station was given up. */
  'lab-action-declined': { type: 'lab-action-declined'; player: number; cdc?: true };
}

/** The `params` of each refusal of the Lab challenge, by its `code`. */
export interface LabRefusals {
  /** The line has no sequence card. */
  'line-closed': { line: Line };
  /** The line is tied already. */
  'line-already-tied': { line: Line };
  /** The line is tied to no disease. */
  'line-untied': { line: Line };
  /** The line is tested already. */
  'line-already-tested': { line: Line };
  /** The line is not tested. */
  'line-untested': { line: Line };
  /** The line has no cube. */
  'line-empty': { line: Line };
  /** The line has `count` empty spots. */
  'line-not-full': { line: Line; count: number };
  /** No line is tied to the disease. */
  'no-line-for-disease': { color: Color<GameId> };
  /** The line's sequence card does not allow the disease. */
  'disease-not-allowed': { line: Line; color: Color<GameId> };
  /** The dish has no cube. */
  'dish-empty': { dish: Dish };
  /** The dish has no cube of the color. */
  'dish-lacks-color': { dish: Dish; color: Color<GameId> };
  /** No route leads from the dish to the `target`. */
  'no-such-route': { dish: Dish; target: Dish | Line };
  /** The one purple cube has been used. */
  'purple-cube-used': Record<string, never>;
  /** A closed line opens only with `count` stations on the board. */
  'too-few-stations': { count: number };
  /** This player must first place or discard the sequence card. */
  'must-place-sequence': Who;
  /** No sequence card awaits its place. */
  'no-sequence-card': Record<string, never>;
  /** This player must first take or decline the free lab action. */
  'must-take-lab-action': Who;
  /** There is no free lab action to decline. */
  'no-free-lab-action': Record<string, never>;
}
