import type { Game } from '../../rules/game.js';
import type { Allowance } from '../../rules/hooks.js';
import { currentPlayer, isBeforeDraw } from '../../rules/table.js';
import { nextCrises, phaseBefore, rankOf } from '../../rules/turn/draw.js';
import { cardsInStep } from '../../rules/turn/infect.js';
import { actionsPerTurn } from '../../rules/turn/turn.js';
import { waitingFor } from '../../rules/turn/waiting.js';
import { placesOf, repeats, type Faults } from '../../schema/faults.js';
import { allowanceOf } from './allowance.js';

export function* turnFaults(game: Game): Faults {
  const { turn } = game.table;
  const allowed = allowanceOf(game);
  yield* actionFaults(game, allowed);
  if (!fitsPhase(game, allowed))
    yield ['turn.phase', `cannot be "${turn.phase}" with the cards that are resolved and pending`];
  yield* infectionFaults(game, allowed);
}

function* actionFaults({ table, rules }: Game, allowed: Required<Allowance>): Faults {
  const { actionsLeft, phase } = table.turn;
  const most = actionsPerTurn(rules, currentPlayer(table).role) + allowed.actions;
  if (actionsLeft > most)
    yield ['turn.actionsLeft', `is ${actionsLeft}, but this player can have at most ${most}`];
  if (actionsLeft > 0 !== (phase === 'action'))
    yield ['turn.phase', `cannot be "${phase}" with ${actionsLeft} actions left`];
}

function fitsPhase(game: Game, allowed: Required<Allowance>): boolean {
  const { table, rules } = game;
  const {
    turn: { phase, pending },
    epidemics,
    crisis,
    removed,
    delayed = [],
  } = table;
  const crisisSeen = crisis !== null || removed.crises.length + delayed.length > 0;
  const oneIsResolved = pending.length < rules.cardsPerDraw + allowed.draws;
  const ranks = pending.map((card) => rankOf(rules, card));
  if (ranks.some((rank, index) => rank > (ranks[index + 1] ?? rank))) return false;
  switch (phase) {
    case 'choose-crisis':
      return nextCrises(game).length > 1;
    case 'crisis':
      return oneIsResolved && phaseBefore(game) === phase && crisisSeen;
    case 'epidemic':
      return oneIsResolved && phaseBefore(game) === phase && (crisisSeen || epidemics > 0);
    case 'intensify':
      return oneIsResolved && phaseBefore(game) !== 'crisis' && epidemics > 0;
    default:
      return pending.length === 0;
  }
}

function* infectionFaults(game: Game, allowed: Required<Allowance>): Faults {
  const { table, rules } = game;
  const { phase, infected, infectSteps, brokeOut, pending } = table.turn;
  if (infected > 0 && (phase !== 'infect' || infectSteps === 0 || infected >= cardsInStep(game)))
    yield ['turn.infected', `cannot be ${infected} in the "${phase}" phase at this infection rate`];
  const resolved = isBeforeDraw(table) ? 0 : rules.cardsPerDraw + allowed.draws - pending.length;
  if (infectSteps > 1 + Math.min(resolved, allowed.infectSteps))
    yield ['turn.infectSteps', 'each further step takes a Logistics Failure in this turn'];
  if (infectSteps === 0 && !staysOpen(game))
    yield ['turn.infectSteps', 'is 0 only while a choice keeps the turn from ending'];
  if (brokeOut.length > (isBeforeDraw(table) ? 0 : table.outbreaks))
    yield ['turn.brokeOut', 'holds more outbreaks than this turn can have had'];
  yield* repeats(
    placesOf(
      'turn.brokeOut',
      brokeOut.map(({ city, color }) => `${city} ${color}`),
    ),
  );
}

/** Whether a turn can rest as it does after its last Infect Cities step. */
function staysOpen(game: Game): boolean {
  const { table, rules } = game;
  if (
    isBeforeDraw(table) ||
    (table.turn.phase === 'infect' && !table.outcome && waitingFor(game) === 'infect')
  )
    return false;
  return rules.hooks.helper.length > 0 || rules.hooks.interruption.some((each) => each.decision(game));
}
