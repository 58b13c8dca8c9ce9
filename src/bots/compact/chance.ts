// The model holds no hidden order: a card is picked as it is drawn, by a `Chance`.

/** What a pick is for. */
export const enum Pick {
  /** A city card, event or mutation event. */
  PlayerCard,
  /** Which crisis, which strain card, or which event of those that may have been left out. */
  Identity,
  TopCard,
  BottomCard,
  /** Which of the colors with the most cubes becomes the strain. */
  Strain,
}

export interface Chance {
  /** Which of a pile's cards is on top, from 0. The first `threats` stand for its epidemics and then its crises. */
  placeInPile(size: number, threats: number): number;
  /** One of `count` things in ascending order, from 0. */
  pick(use: Pick, count: number): number;
}

/** SplitMix32. A search needs speed and a small state here, not a long period. */
export class SeededChance implements Chance {
  state = 0;

  constructor(seed: number) {
    this.state = seed | 0;
  }

  /** A number from 0 up to 1. */
  next(): number {
    return (this.nextBits() >>> 0) / 0x100000000;
  }

  /** A whole number below `count`. */
  below(count: number): number {
    const bits = this.nextBits();
    // A small count stays in integers, which are quicker. No value is then off by more than one part in 100,000.
    return count < 128 ? Math.imul(bits >>> 8, count) >> 24 : (((bits >>> 1) / 0x80000000) * count) | 0;
  }

  private nextBits(): number {
    const state = (this.state = (this.state + 0x9e3779b9) | 0);
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return bits ^ (bits >>> 15);
  }

  placeInPile(size: number): number {
    return this.below(size);
  }

  pick(_use: Pick, count: number): number {
    return this.below(count);
  }
}

/** FNV-1a. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}
