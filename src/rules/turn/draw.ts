// The draw of two player cards, and the order in which its epidemics and crises resolve.
import type { Phase } from '../../model/state.js';
import type { AnyThreatCard } from '../../model/wide.js';
import { isThreat } from '../../games/lookup.js';
import { addToHand } from '../decks/hands.js';
import { resolveCrisis } from '../crises.js';
import { lose } from './ending.js';
import { beginEpidemic } from './epidemic.js';
import { without } from '../lists.js';
import type { Play } from '../play.js';
import { takePlayerCard } from '../decks/player-deck.js';

export const CARDS_PER_DRAW = 2;

export function drawPlayerCards(play: Play): void {
  const { table, secret } = play;
  if (secret.playerDeck.length < CARDS_PER_DRAW) return lose(play, 'player-deck', 'ending.player-deck');
  for (let count = 0; count < CARDS_PER_DRAW; count++) drawCard(play);
  if (offersChoice(table.turn.pending)) table.turn.phase = 'choose-crisis';
  else resolveNextThreat(play);
}

function drawCard(play: Play): void {
  const { table, log } = play;
  const card = takePlayerCard(play);
  log?.push({ type: 'card-drawn', player: table.turn.player, card });
  if (!isThreat(card)) addToHand(play, table.turn.player, card);
  // A crisis resolves before an epidemic drawn with it.
  else if (table.turn.pending[0] === 'epidemic') table.turn.pending.unshift(card);
  else table.turn.pending.push(card);
}

/** Whether the cards are two different crises. */
export function offersChoice(pending: readonly AnyThreatCard[]): boolean {
  return pending.length === 2 && pending[0] !== pending[1] && !pending.includes('epidemic');
}

export function resolveNextThreat(play: Play): void {
  const next = play.table.turn.pending[0];
  if (next) resolveThreat(play, next);
  else play.table.turn.phase = 'infect';
}

export function resolveThreat(play: Play, card: AnyThreatCard): void {
  const { turn } = play.table;
  turn.pending = without(turn.pending, card);
  // The phase moves first, so that a game lost on the way still rests in a phase that fits its cards.
  turn.phase = card === 'epidemic' ? 'intensify' : phaseBefore(turn.pending);
  if (card === 'epidemic') beginEpidemic(play);
  else resolveCrisis(play, card);
}

/** Where the turn rests after one card is finished, with these still to come. */
export function phaseBefore(pending: readonly AnyThreatCard[]): Phase {
  if (pending.length === 0) return 'infect';
  return pending[0] === 'epidemic' ? 'epidemic' : 'crisis';
}
