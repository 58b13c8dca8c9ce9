import type { AnyEvent, AnyTable } from '../../model/wide.js';
import { offersChoice, phaseBefore } from '../../rules/turn/draw.js';
import { BORROWED_ACTIONS } from '../../cards/events/borrowed-time.js';
import { FORECAST_CARDS } from '../../cards/events/forecast.js';
import { currentPlayer, isBeforeDraw } from '../../rules/table.js';
import { cardsInStep } from '../../rules/turn/infect.js';
import { actionsPerTurn } from '../../rules/turn/turn.js';
import type { Game } from '../../rules/game.js';
import { placesOf, repeats, seatFaults, type Faults } from '../../schema/faults.js';

export function* turnFaults(game: Game): Faults {
  const { table } = game;
  const { turn } = table;
  yield* actionFaults(game);
  if (!fitsPhase(table))
    yield ['turn.phase', `cannot be "${turn.phase}" with the cards that are resolved and pending`];
  yield* infectionFaults(game);
  yield* forecastFaults(table);
}

function* actionFaults({ table, rules }: Game): Faults {
  const { actionsLeft, phase, flown } = table.turn;
  const { role } = currentPlayer(table);
  const reassigned = timesPlayed(table, 'new-assignment');
  const most =
    actionsPerTurn(rules, role) + BORROWED_ACTIONS * timesPlayed(table, 'borrowed-time') + reassigned;
  if (actionsLeft > most)
    yield ['turn.actionsLeft', `is ${actionsLeft}, but this player can have at most ${most}`];
  if (actionsLeft > 0 !== (phase === 'action'))
    yield ['turn.phase', `cannot be "${phase}" with ${actionsLeft} actions left`];
  if (flown && role !== 'operations-expert' && reassigned === 0)
    yield ['turn.flown', 'only the Operations Expert has that flight'];
}

/** The most often that an event can have been played: once from a hand, and once more from the store. */
function timesPlayed({ playerDiscard, players, removed }: AnyTable, card: AnyEvent): number {
  if (removed.playerCards.includes(card)) return 2;
  return Number(playerDiscard.includes(card) || players.some(({ stored }) => stored === card));
}

function fitsPhase({ turn: { phase, pending }, epidemics, crisis, removed }: AnyTable): boolean {
  const crisisSeen = crisis !== null || removed.crises.length > 0;
  switch (phase) {
    case 'choose-crisis':
      return offersChoice(pending);
    case 'crisis':
      return pending.length === 1 && phaseBefore(pending) === phase && crisisSeen;
    case 'epidemic':
      return pending.length === 1 && phaseBefore(pending) === phase && (crisisSeen || epidemics > 0);
    case 'intensify':
      return pending.length <= 1 && phaseBefore(pending) !== 'crisis' && epidemics > 0;
    default:
      return pending.length === 0;
  }
}

function* infectionFaults(game: Game): Faults {
  const { table } = game;
  const { phase, infected, infectSteps, brokeOut, pending } = table.turn;
  if (infected >= (phase === 'infect' ? cardsInStep(game) : 1)) {
    yield ['turn.infected', `cannot be ${infected} in the "${phase}" phase at this infection rate`];
  }
  const resolved = isBeforeDraw(table) ? 0 : 2 - pending.length;
  const failures = table.removed.crises.filter((crisis) => crisis === 'logistics-failure').length;
  if (infectSteps > 1 + Math.min(resolved, failures))
    yield ['turn.infectSteps', 'each further step takes a Logistics Failure in this turn'];
  if (brokeOut.length > (isBeforeDraw(table) ? 0 : table.outbreaks))
    yield ['turn.brokeOut', 'holds more outbreaks than this turn can have had'];
  yield* repeats(
    placesOf(
      'turn.brokeOut',
      brokeOut.map(({ city, color }) => `${city} ${color}`),
    ),
  );
}

function* forecastFaults({
  forecast,
  players,
  turn,
  outcome,
  infectionLayers,
  playerDiscard,
  removed,
}: AnyTable): Faults {
  if (!forecast) return;
  if (outcome || turn.phase === 'intensify') yield ['forecast', 'cannot be open at this moment'];
  if (![...playerDiscard, ...removed.playerCards].includes('forecast'))
    yield ['forecast', 'is open, but its card has not been played'];
  yield* seatFaults('forecast.player', forecast.player, players.length);
  const top = infectionLayers.slice(-FORECAST_CARDS).reverse();
  if (top.length === 0 || top.some((layer) => layer.length > 1) || top.join() !== forecast.cards.join()) {
    yield ['forecast.cards', 'are not the top cards of infectionLayers, each a layer of its own'];
  }
}
