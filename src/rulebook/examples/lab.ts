// The parts from which examples of the Lab challenge and of the solo game are built.
import type { Dish, Line, SequenceCard } from '../../model/boxes/lab.js';
import type { ColorCard, RulesetId } from '../../model/games.js';
import type { AnyAction, AnyCity, AnyColor, AnyHandCard } from '../../model/wide.js';
import { LAB, type Scene, type Seat } from './scenes.js';

type Lab = NonNullable<Scene['lab']>;
type OpenLine = NonNullable<NonNullable<Lab['lines']>['upper']>;
type Cubes = { readonly [C in AnyColor]?: number };
type Card = ColorCard<RulesetId>;

/** The Lab challenge, with this upper line. */
export function withLab(upper: OpenLine, dishes: Lab['dishes'] = {}, lower?: OpenLine): Partial<Scene> {
  const lines = lower ? { upper, lower } : { upper };
  return { challenges: ['lab'], lab: Object.keys(dishes).length > 0 ? { lines, dishes } : { lines } };
}

/** A line that its first card tied to a disease, and that its second, if it has one, tested. */
export function tied(card: SequenceCard, color: AnyColor, cubes: Cubes, ...cards: Card[]): OpenLine {
  return { card, color, tested: cards.length > 1, cubes, cards };
}

export const UNTIED_RED: OpenLine = { card: 'red' };
export const FINISHED_RED: OpenLine = tied('red', 'red', { red: 4 }, 'tokyo', 'osaka');

export function characterize(line: Line, color: AnyColor, card: Card): AnyAction {
  return { type: 'characterize', line, color, card };
}

export function pour(from: Dish, to: Dish | Line, color?: AnyColor): AnyAction {
  return { type: 'process', from, to, ...(color && { color }) };
}

export function testLine(line: Line, card: Card, city?: AnyCity): AnyAction {
  return { type: 'test', line, card, ...(city && { city }) };
}

export function place(line?: Line): AnyAction {
  return { type: 'place-sequence', ...(line && { line }) };
}

export const SEQUENCE: AnyAction = { type: 'sequence' };
export const DECLINE: AnyAction = { type: 'decline' };

/** The solo game, as the CDC with this hand is about to act. Unless told otherwise, the player is the Scientist. */
export function cdcToAct(player: Partial<Seat>, ...hand: AnyHandCard[]): Scene {
  return {
    ruleset: LAB,
    players: [{ role: 'scientist', ...player }],
    cdc: { hand },
    turn: { phase: 'infect', infectSteps: 0, cdcActions: 1 },
  };
}
