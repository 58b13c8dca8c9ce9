// The draw of two player cards, and the order in which its epidemics and crises resolve.
import { isCrisis, isEpidemic, isThreat } from '../../model/cards.js';
import { remove } from '../../model/collections.js';
import { CARDS_PER_DRAW, type Phase } from '../../model/state.js';
import type { AnyCrisis, AnyThreatCard } from '../../model/wide.js';
import { deckSize, takePlayerCard } from '../decks/player-deck.js';
import type { Play } from '../game.js';
import { currentPlayer } from '../table.js';
import { lose } from './ending.js';
import { beginEpidemic } from './epidemic.js';

export function drawPlayerCards(play: Play): void {
  const { table } = play;
  if (deckSize(table.playerPiles) < CARDS_PER_DRAW) return lose(play, 'player-deck', 'ending.player-deck');
  for (let count = 0; count < CARDS_PER_DRAW; count++) drawCard(play);
  if (offersChoice(table.turn.pending)) table.turn.phase = 'choose-crisis';
  else resolveNextThreat(play);
}

function drawCard(play: Play): void {
  const { table, log } = play;
  const { player, pending } = table.turn;
  const card = takePlayerCard(play);
  log?.push({ type: 'card-drawn', player, card });
  if (!isThreat(card)) currentPlayer(table).hand.push(card);
  // A crisis resolves before an epidemic drawn with it.
  else if (isCrisis(card) && isEpidemic(pending[0])) pending.unshift(card);
  else pending.push(card);
}

/** Whether the cards are two different crises. */
export function offersChoice(pending: readonly AnyThreatCard[]): boolean {
  return pending.length === 2 && pending[0] !== pending[1] && pending.every(isCrisis);
}

export function resolveNextThreat(play: Play): void {
  const next = play.table.turn.pending[0];
  if (next) resolveThreat(play, next);
  else play.table.turn.phase = 'infect';
}

export function resolveThreat(play: Play, card: AnyThreatCard): void {
  const { turn } = play.table;
  remove(turn.pending, card);
  // The phase moves first, so that a game lost on the way still rests in a phase that fits its cards.
  turn.phase = isCrisis(card) ? phaseBefore(turn.pending) : 'intensify';
  if (isCrisis(card)) resolveCrisis(play, card);
  else beginEpidemic(play, card);
}

/** Where the turn rests after one card is finished, with these still to come. */
export function phaseBefore(pending: readonly AnyThreatCard[]): Phase {
  if (pending.length === 0) return 'infect';
  return isEpidemic(pending[0]) ? 'epidemic' : 'crisis';
}

function resolveCrisis(play: Play, card: AnyCrisis): void {
  const { table, rules, log } = play;
  const { rule, resolve } = rules.crisisRules[card];
  log?.push({ type: 'crisis-began', card, ongoing: !resolve, rule });
  endOngoingCrisis(play);
  if (resolve) {
    table.removed.crises.push(card);
    resolve(play);
  } else {
    table.crisis = card;
  }
}

function endOngoingCrisis({ table, log }: Play): void {
  const card = table.crisis;
  if (!card) return;
  table.crisis = null;
  table.removed.crises.push(card);
  log?.push({ type: 'crisis-ended', card, rule: 'crisis.ongoing' });
}
