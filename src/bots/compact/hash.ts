// A position as a list of numbers, and the hash of that list.
import type { Model } from './model.js';
import { ascending, Phase, ThreatCard } from './numbers.js';

/** A hash of all that a turn's actions can change. It tells apart models that share their decks. */
export function hashWithinTurn(model: Model): number {
  return hashOfBoth(model.cells, turnNumbers(model));
}

/** Equal for the models of tables that have the same `stateKey`. */
export function hashOfModel(model: Model): number {
  return hashOfBoth(model.cells, allNumbers(model));
}

/** What equal hashes make likely, this makes certain. */
export function isSamePosition(a: Model, b: Model): boolean {
  return (
    areEqual(a.cells, b.cells) &&
    areEqual(allNumbers(a), allNumbers(b)) &&
    a.game.board.text === b.game.board.text &&
    a.game.setup.text === b.game.setup.text
  );
}

/** Mixes integers into 53 bits. The high lane takes in each state of the low one, so they seldom collide together. */
function hashOfBoth(first: readonly number[], second: readonly number[]): number {
  let low = 0x2545f491;
  let high = 0x1b873593;
  for (let at = 0; at < first.length + second.length; at++) {
    low = Math.imul(low ^ (at < first.length ? first[at]! : second[at - first.length]!), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul((high + low) | 0, 0x85ebca6b);
    high ^= high >>> 13;
  }
  low = avalanche(low ^ high);
  high = avalanche(high ^ low);
  return (high >>> 11) * 0x100000000 + (low >>> 0);
}

/** MurmurHash3's finalizer: each bit of the input flips each bit of the result half the time. */
function avalanche(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** All of a position but its cells. */
function allNumbers(model: Model): number[] {
  const { decks, game } = model;
  const numbers = turnNumbers(model);
  numbers.push(game.setup.key, decks.epidemics, decks.crisis, decks.forecast, decks.forecaster);
  numbers.push(decks.infectSteps, decks.infected);
  numbers.push(decks.infected > 0 ? 2 * decks.stepSize + Number(decks.stepExtended) : 0);
  addList(numbers, decks.sets);
  addList(
    numbers,
    decks.piles().map(({ size, epidemics, crises }) => (size << 16) + (epidemics << 8) + crises),
  );
  // Crises whose order the players have yet to choose are in none. They come before the epidemics.
  const unordered =
    model.phase === Phase.ChooseCrisis ? decks.pending.filter((card) => card < ThreatCard.Epidemic) : [];
  addSet(numbers, unordered);
  addList(numbers, decks.pending.slice(unordered.length));
  addList(numbers, decks.unseenCrises);
  addSet(numbers, decks.brokeOut);
  return numbers;
}

function turnNumbers(model: Model): number[] {
  const { game } = model;
  const numbers = [
    model.actionsLeft,
    model.outbreaks,
    model.phase + (model.ending << 4) + (model.player << 8) + (model.stored << 12),
    Number(model.flown) + 2 * Number(model.quietNight) + (model.cured << 8) + (model.eradicated << 16),
    model.spentEvents,
  ];
  addList(numbers, game.roles);
  game.box?.describe(model, numbers);
  return numbers;
}

export function addList(numbers: number[], values: readonly number[]): void {
  numbers.push(values.length);
  for (let at = 0; at < values.length; at++) numbers.push(values[at]!);
}

/** For a list whose order means nothing. */
export function addSet(numbers: number[], values: readonly number[]): void {
  addList(numbers, values.length > 1 ? [...values].sort(ascending) : values);
}

function areEqual(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((value, at) => value === b[at]);
}
