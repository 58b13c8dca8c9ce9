import type { Decks, Chance } from '../compact/decks.js';
import { ThreatCard } from '../compact/numbers.js';

/** A source of numbers from 0 up to 1. */
export type Random = () => number;

/** SplitMix32. The planner needs speed and a 32-bit seed here, not a long period. */
export function randomFrom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
}

/** FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/** Each use of chance in a turn has a die of its own, so that one more draw of one kind shifts no other. */
const enum Die {
  Threats = 0,
  Player = 1,
  Bottom = 3,
  Top = 5,
  Count = 24,
}

/** How far each die turns from one future to the next: square roots of primes spread futures evenly. */
const PRIMES = [
  5, 2, 3, 7, 11, 13, 19, 23, 29, 31, 43, 47, 53, 59, 61, 67, 71, 73, 79, 89, 97, 103, 107, 109,
];

/** Keeps the dice of one turn out of step with those of the turns before it. */
export const TURN_PRIMES = [1, 113, 131, 137];

/**
 * A numbered series of futures for one turn. Candidate plans are tried against the same futures, so that luck cancels
 * out of their difference, and any run of futures holds close to its fair share of epidemics and of each color.
 */
export class Futures implements Chance {
  private readonly turnPrime: number;
  private readonly offsets = new Float64Array(Die.Count);
  private index = 0;
  private threatRoll = 0;
  private playerCards = 0;
  private bottomCards = 0;
  private topCards = 0;

  constructor(turn = 0) {
    this.turnPrime = TURN_PRIMES[turn]!;
  }

  /** Starts a new series. */
  shuffle(random: Random): this {
    for (let die = 0; die < Die.Count; die++) this.offsets[die] = random();
    return this.select(0);
  }

  /** Goes to the start of one future. */
  select(index: number): this {
    this.index = index;
    this.threatRoll = (this.offsets[Die.Threats]! + (index * (this.stride(Die.Threats) - 1)) / 2) % 1;
    this.playerCards = this.bottomCards = this.topCards = 0;
    return this;
  }

  playerCard(decks: Decks): number {
    const { size, epidemics, crises } = decks.piles.at(-1)!;
    const die = Die.Player + (this.playerCards++ % 2);
    // One roll places both cards in their pile: what the first leaves of it is uniform again.
    const place = this.threatRoll * size;
    const threats = epidemics + crises;
    this.threatRoll = place < threats ? place % 1 : (place - threats) / (size - threats);
    if (place < epidemics) return ThreatCard.Epidemic;
    return this.pick(place < threats ? decks.unseenCrises : decks.unseen, die);
  }

  topCard(layer: readonly number[]): number {
    return this.pick(layer, Die.Top + (this.topCards++ % (Die.Count - Die.Top)));
  }

  bottomCard(layer: readonly number[]): number {
    return this.pick(layer, Die.Bottom + (this.bottomCards++ % 2));
  }

  private stride(die: number): number {
    return Math.sqrt(PRIMES[die]! * this.turnPrime);
  }

  private pick(cards: readonly number[], die: number): number {
    const roll = (this.offsets[die]! + this.index * this.stride(die)) % 1;
    return cards[Math.floor(roll * cards.length)]!;
  }
}
