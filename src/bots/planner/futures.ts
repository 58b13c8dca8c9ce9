import { type Chance, Pick, SeededChance } from '../compact/chance.js';

/** A source of numbers from 0 up to 1. */
export type Random = () => number;

export function randomFrom(seed: number): Random {
  const generator = new SeededChance(seed);
  return () => generator.next();
}

/** Each use of chance in a turn has a die of its own, so that one more draw of one kind shifts no other. */
const enum Die {
  Threats = 0,
  Player = 1,
  Bottom = 3,
  Top = 8,
  Identity = 21,
  Strain = 23,
  /** For the third and fourth card of a variant's draw. */
  LatePlayer = 24,
  LateIdentity = 26,
  Count = 28,
}

/** How far each die turns from one future to the next: square roots of primes spread futures evenly. */
const PRIMES = [
  5, 2, 3, 7, 11, 71, 73, 79, 13, 19, 23, 29, 31, 43, 47, 53, 59, 61, 67, 107, 109, 89, 97, 103, 17, 37, 41,
  83,
];

/** Keeps the dice of one turn out of step with those of the turns before it. */
export const TURN_PRIMES = [1, 113, 131, 137];

/**
 * A numbered series of futures for one turn. Candidate plans are tried against the same futures, so that luck cancels
 * out of their difference, and any run of futures holds close to its fair share of epidemics and of each color.
 */
export class Futures implements Chance {
  private readonly strides: Float64Array;
  private readonly offsets = new Float64Array(Die.Count);
  private index = 0;
  private threatRoll = 0.5;
  private playerCards = 0;
  private bottomCards = 0;
  private topCards = 0;

  constructor(turn = 0) {
    this.strides = Float64Array.from(PRIMES, (prime) => Math.sqrt(prime * TURN_PRIMES[turn]!));
  }

  /** Starts a new series. */
  shuffle(random: Random): this {
    for (let die = 0; die < Die.Count; die++) this.offsets[die] = random();
    return this.select(0);
  }

  /** Goes to the start of one future. */
  select(index: number): this {
    this.index = index;
    this.threatRoll = (this.offsets[Die.Threats]! + (index * (this.strides[Die.Threats]! - 1)) / 2) % 1;
    this.playerCards = this.bottomCards = this.topCards = 0;
    return this;
  }

  placeInPile(size: number, threats: number): number {
    // One roll places all the cards of a draw in their pile: what one leaves of it is uniform again.
    const place = this.threatRoll * size;
    this.threatRoll = place < threats ? place % 1 : (place - threats) / (size - threats);
    this.playerCards++;
    return Math.min(size - 1, place | 0);
  }

  pick(use: Pick, count: number): number {
    const die = this.dieFor(use);
    const roll = this.offsets[die]! + this.index * this.strides[die]!;
    return ((roll - Math.floor(roll)) * count) | 0;
  }

  private dieFor(use: Pick): Die {
    switch (use) {
      case Pick.TopCard:
        return Die.Top + (this.topCards++ % (Die.Identity - Die.Top));
      case Pick.BottomCard:
        return Die.Bottom + (this.bottomCards++ % (Die.Top - Die.Bottom));
      case Pick.PlayerCard:
        return (this.playerCards > 2 ? Die.LatePlayer : Die.Player) + (this.playerCards % 2);
      case Pick.Identity:
        return (this.playerCards > 2 ? Die.LateIdentity : Die.Identity) + (this.playerCards % 2);
      case Pick.Strain:
        return Die.Strain;
    }
  }
}
