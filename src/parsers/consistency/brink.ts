// Contradictions in the fields that On the Brink adds.
import { seatFaults, type Faults } from '../../schema/faults.js';
import { colorsIn } from '../../rules/board/cubes.js';
import type { Game } from '../../rules/game.js';
import { currentPlayer, isBeforeDraw, isCured } from '../../rules/table.js';

export function* brinkFaults(game: Game): Faults {
  const { players, travelBan } = game.table;
  for (const [seat, { role, samples }] of players.entries()) {
    if (role === 'field-operative' && !samples) yield [`players.${seat}.samples`, 'is missing'];
    if (role !== 'field-operative' && samples)
      yield [`players.${seat}.samples`, 'only the Field Operative has samples'];
  }
  if (travelBan) yield* seatFaults('travelBan.player', travelBan.player, players.length);
  yield* strainFaults(game);
  yield* turnFaults(game);
}

function* strainFaults({ table: { strain, epidemics, outcome, turn }, rules }: Game): Faults {
  if (!strain) return;
  const { color, cards } = strain;
  if (cards.length !== epidemics)
    yield ['strain.cards', `has ${cards.length}, but ${epidemics} epidemics have begun`];
  const lostInFirst = epidemics === 1 && outcome?.result === 'lost' && turn.phase === 'intensify';
  if (color === null && epidemics > 0 && !lostInFirst)
    yield ['strain.color', 'is fixed by the first epidemic'];
  if (color !== null && epidemics === 0) yield ['strain.color', 'is null until the first epidemic'];
  if (color !== null && color in rules.extraColors) yield ['strain.color', `is never ${color}`];
}

function* turnFaults(game: Game): Faults {
  const { table } = game;
  const { banWaits, choosingCube, extraInfection, justCured, mobileHospital, specialOrders, phase, player } =
    table.turn;
  if (banWaits && !(table.travelBan && table.turn.infected > 0))
    yield ['turn.banWaits', 'takes a travel ban, and an Infect Cities step that has revealed a card'];
  if (extraInfection && !(phase === 'infect' && table.strain?.cards.includes('rate-effect')))
    yield ['turn.extraInfection', 'takes Rate Effect, and an Infect Cities step'];
  if (justCured && !(isBeforeDraw(table) && isCured(table, justCured)))
    yield ['turn.justCured', "takes a cured disease, before the turn's draw"];
  const canChoose = mobileHospital && isBeforeDraw(table) && !table.forecast && !table.outcome;
  if (choosingCube && !(canChoose && colorsIn(game, currentPlayer(table).city).length > 1))
    yield [
      'turn.choosingCube',
      "takes Mobile Hospital in the action phase, and several colors in the current player's city",
    ];
  if (typeof specialOrders !== 'number') return;
  yield* seatFaults('turn.specialOrders', specialOrders, table.players.length);
  if (specialOrders === player)
    yield ['turn.specialOrders', 'names a teammate, and never the current player'];
}
