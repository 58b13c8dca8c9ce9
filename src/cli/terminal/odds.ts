import { infectionRate, type GameId, type Table } from 'pandemic-rules';
import { epidemicOdds, infectionOdds } from 'pandemic-rules/bots';
import type { Tracker } from 'pandemic-rules/tabletop';
import { nameOf, type Language } from 'pandemic-rules/text';
import { wordsOf } from '../common/words.js';

/** The chances of the next draws. More than `mostNamed` cards of one chance are only counted. */
export function oddsLines(
  decks: Table<GameId> | Tracker,
  language: Language,
  mostNamed = Infinity,
): string[] {
  const words = wordsOf(language);
  const rate = infectionRate(decks);
  const byChance = new Map<number, string[]>();
  for (const [card, chance = 0] of Object.entries(infectionOdds(decks as Tracker, rate)))
    if (chance > 0) byChance.set(chance, [...(byChance.get(chance) ?? []), nameOf(decks, card, language)]);
  const cards = (names: string[]): string =>
    names.length > mostNamed ? words.cities(words.number(names.length)) : names.join(', ');
  return [
    ...(decks.playerPiles ? [words.epidemicOdds(words.percent(epidemicOdds(decks)))] : []),
    words.infectionOdds(words.number(rate)),
    ...[...byChance]
      .sort(([a], [b]) => b - a)
      .map(([chance, names]) => `  ${words.each(words.percent(chance))} · ${cards(names)}`),
  ];
}
