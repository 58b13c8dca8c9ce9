import type { AnyCrisis } from '../model/wide.js';
import { cityInfo } from '../games/lookup.js';
import { loseForCubes } from './turn/ending.js';
import { infectBottomCard } from './turn/epidemic.js';
import { drawInfectionCard } from './decks/infection-deck.js';
import { infectCities } from './board/outbreak.js';
import type { Play } from './play.js';
import { cubesLost, currentPlayer, supplyOf } from './table.js';

export const CUBES_LOST = 3;

/** An ongoing crisis does nothing by itself: the rules that it changes look at `table.crisis`. */
const CRISES: Readonly<Record<AnyCrisis, 'ongoing' | ((play: Play) => void)>> = {
  'planes-grounded': 'ongoing',
  'limited-options': 'ongoing',
  'hot-spot': (play) => infectBottomCard(play, 'hot-spot'),
  'logistics-failure': logisticsFailure,
  contamination,
  'unacceptable-losses': unacceptableLosses,
};

export function isOngoing(crisis: AnyCrisis): boolean {
  return CRISES[crisis] === 'ongoing';
}

export function resolveCrisis(play: Play, card: AnyCrisis): void {
  const { table, log } = play;
  const effect = CRISES[card];
  log?.push({ type: 'crisis-began', card, ongoing: isOngoing(card), rule: `crisis.${card}` });
  endOngoingCrisis(play);
  if (effect === 'ongoing') {
    table.crisis = card;
  } else {
    table.removed.crises.push(card);
    effect(play);
  }
}

function endOngoingCrisis({ table, log }: Play): void {
  const card = table.crisis;
  if (!card) return;
  table.crisis = null;
  table.removed.crises.push(card);
  log?.push({ type: 'crisis-ended', card, rule: 'crisis.ongoing' });
}

function logisticsFailure({ table, log }: Play): void {
  table.turn.infectSteps++;
  log?.push({ type: 'infection-step-added' });
}

function contamination(play: Play): void {
  const { city } = currentPlayer(play.table);
  infectCities(play, cityInfo(play.ruleset, city).neighbors, 'contamination', city);
}

function unacceptableLosses(play: Play): void {
  const { table, ruleset, log } = play;
  const city = drawInfectionCard(play, 'bottom');
  if (!city) return;
  const { color } = cityInfo(ruleset, city);
  if (supplyOf(table, color) < CUBES_LOST) return loseForCubes(play, color, 'crisis.unacceptable-losses');
  table.supply[color] = supplyOf(table, color) - CUBES_LOST;
  table.removed.cubes[color] = cubesLost(table, color) + CUBES_LOST;
  log?.push({ type: 'cubes-lost', color, count: CUBES_LOST });
}
