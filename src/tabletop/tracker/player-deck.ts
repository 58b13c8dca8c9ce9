// A tracker's player deck. It is told how many cards were drawn and, before or after that, of each epidemic.
import { sum } from '../../model/collections.js';
import { some } from '../../model/message.js';
import type { TrackedDecks, TrackedPile } from '../../model/tracker.js';
import { Misfit } from '../entries/journal-error.js';

export function playerCardsDrawn(decks: TrackedDecks, count: number): TrackedDecks {
  if (!decks.playerPiles) return decks;
  const { piles, epidemics } = cut(decks.playerPiles, count, 'playerCards');
  return { ...decks, playerPiles: piles, epidemicsDue: decks.epidemicsDue + epidemics };
}

/** The epidemic is one that was due, or else that of the highest pile which has one. */
export function epidemicDrawn(decks: TrackedDecks): TrackedDecks {
  if (decks.epidemicsDue > 0) return { ...decks, epidemicsDue: decks.epidemicsDue - 1 };
  const index = decks.playerPiles?.findLastIndex(({ epidemics }) => epidemics > 0) ?? -1;
  return decks.playerPiles && index >= 0
    ? { ...decks, playerPiles: withoutEpidemics(decks.playerPiles, index, 1) }
    : decks;
}

/** Makes each of the top cards a pile of its own. */
export function playerCardsSeen(decks: TrackedDecks, order: readonly string[]): TrackedDecks {
  if (!decks.playerPiles) return decks;
  const { piles, epidemics: certain, taken } = cut(decks.playerPiles, order.length, 'nextPlayerCards');
  const known = order.map((card) => ({ size: 1, epidemics: Number(card === 'epidemic') })).reverse();
  const seen = sum(known.map(({ epidemics }) => epidemics));
  const most = certain + Math.min(piles.at(-1)?.epidemics ?? 0, taken);
  if (seen < certain || seen > most) {
    const range = `${certain < most ? `${certain} to ` : ''}${some(most, 'epidemic')}`;
    misfit('nextPlayerCards', `the top ${some(order.length, 'card')} must hold ${range}`);
  }
  const rest = seen > certain ? withoutEpidemics(piles, piles.length - 1, seen - certain) : piles;
  return { ...decks, playerPiles: [...rest, ...known] };
}

interface Cut {
  readonly piles: TrackedPile[];
  /** How many epidemics must be among the cards. */
  readonly epidemics: number;
  /** How many of the others came from the pile that is now on top. */
  readonly taken: number;
}

/** Takes cards from the top. */
function cut(given: readonly TrackedPile[], count: number, path: string): Cut {
  const left = sum(given.map(({ size }) => size));
  if (count > left) misfit(path, `the player deck has only ${some(left, 'card')}`);
  const piles = [...given];
  let [epidemics, taken] = [0, 0];
  for (let card = 0; card < count; card++) {
    const top = piles.pop()!;
    const forced = Number(top.epidemics === top.size);
    epidemics += forced;
    taken = top.size > 1 ? taken + 1 - forced : 0;
    if (top.size > 1) piles.push({ size: top.size - 1, epidemics: top.epidemics - forced });
  }
  return { piles, epidemics, taken };
}

function withoutEpidemics(piles: readonly TrackedPile[], index: number, count: number): TrackedPile[] {
  const { size, epidemics } = piles[index]!;
  return piles.with(index, { size, epidemics: epidemics - count });
}

function misfit(path: string, problem: string): never {
  throw new Misfit({ kind: 'contradiction', path: 'playerPiles' }, path, problem);
}
