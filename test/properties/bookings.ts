// The edits that the ledger's entries share.
import { assert } from 'vitest';

/** Fails unless the item is there. */
export function take(list, item) {
  assert(list.includes(item), `${item} is not among ${list}`);
  list.splice(list.indexOf(item), 1);
}

export const isEpidemic = (card, rules) => card === 'epidemic' || rules.strainCards.includes(card);

export function liftInfection(t, city, index) {
  take(t.infectionLayers.at(index), city);
  t.infectionLayers = t.infectionLayers.filter((layer) => layer.length > 0);
}

export function showOnTop(t, cards) {
  t.infectionLayers.push(...cards.toReversed().map((city) => [city]));
}

/** The field of each event that lies on the table. */
export const LASTING = {
  'commercial-travel-ban': 'travelBan',
  'improved-sanitation': 'improvedSanitation',
  'infection-zone-ban': 'infectionZoneBan',
  'sequencing-breakthrough': 'sequencingBreakthrough',
  'advance-team': 'advanceTeam',
};

export const handOf = (t, { player, cdc }) => (cdc ? t.cdc : t.players[player]).hand;

export function putAway(t, { card, stored }) {
  (stored ? t.removed.playerCards : t.playerDiscard).push(card);
}

/** The count of a pile that a card belongs to, if any. */
export function countFor(card, rules) {
  if (isEpidemic(card, rules)) return 'epidemics';
  if (card.startsWith('bonus-')) return 'bonus';
  return rules.crises.includes(card) && !card.startsWith('mutation-') ? 'crises' : undefined;
}

export function countOut(piles, card, rules) {
  const [pile, count] = [piles.at(-1), countFor(card, rules)];
  if (count) pile[count]--;
  if (--pile.size === 0) piles.pop();
}
