// The names of the cards that are known by their colors alone.
import { SEQUENCE_CARDS } from '../../model/boxes/lab.js';
import { BONUS_CARDS } from '../../model/boxes/superbug.js';
import type { Phrasebook } from './phrasebook.js';

type Names = Partial<Phrasebook['names']>;

interface Patterns {
  /** A sequence card for either of two diseases. */
  readonly either: (one: string, other: string) => string;
  /** A sequence card for any disease, with most of its spots in one color. */
  readonly any: (color: string) => string;
  readonly bonus: (color: string, number: number) => string;
}

/** `names`, and from its colors those of the sequence cards and bonus cards. A card for one disease has its name. */
export function withColorCards(names: Names, { either, any, bonus }: Patterns): Names {
  const color = (id = ''): string => Reflect.get(names, id);
  const sequences = SEQUENCE_CARDS.filter((id) => id.includes('-')).map((id) => {
    const [first, second] = id.split('-');
    return [id, first === 'any' ? any(color(second)) : either(color(first), color(second))];
  });
  const bonuses = BONUS_CARDS.map((id) => {
    const [, hue, number] = id.split('-');
    return [id, bonus(color(hue), Number(number))];
  });
  return { ...names, ...Object.fromEntries([...sequences, ...bonuses]) };
}
