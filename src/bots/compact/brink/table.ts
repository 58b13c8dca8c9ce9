// On the Brink's part of a table.
import { recordOf, sum } from '../../../model/collections.js';
import type { AnyColor, AnyStrainCard, AnyTable } from '../../../model/wide.js';
import { addList, addSet } from '../hash.js';
import type { Model } from '../model.js';
import { maskOf, Missing, Role } from '../numbers.js';
import { numbersOf, placesOf } from '../read.js';
import { byColor, cubesOf, idsOf } from '../write.js';
import { hasFlag, isVirulent } from './facts.js';
import { NO_EXPANSION, TurnFlag } from './state.js';

/** The field of the turn that each flag stands for. */
const FLAGS = {
  banWaits: TurnFlag.BanWaits,
  choosingCube: TurnFlag.ChoosingCube,
  collected: TurnFlag.Collected,
  mobileHospital: TurnFlag.MobileHospital,
  recovered: TurnFlag.Recovered,
  sampled: TurnFlag.Sampled,
};
const FLAG_FIELDS = /* @__PURE__ */ Object.keys(FLAGS) as (keyof typeof FLAGS)[];

export function readExpansion(model: Model, { turn, players, travelBan, strain }: AnyTable): void {
  const { board } = model.game;
  const samples = players.find((player) => player.samples)?.samples;
  const strainOrder = numbersOf(board, strain?.cards ?? []);
  const finished = strainOrder.slice(0, turn.phase === 'intensify' ? -1 : undefined);
  model.editExpansion({
    flags: sum(FLAG_FIELDS.map((field) => (turn[field] ? FLAGS[field] : 0))),
    orderedPawn: turn.specialOrders ?? Missing.None,
    justCured: turn.justCured ? board.colorOf(turn.justCured) : Missing.None,
    treated: placesOf(board, turn.treated ?? []),
    samples: NO_EXPANSION.samples.map((_, color) => samples?.[board.colorId(color)] ?? 0),
    banSeat: travelBan?.player ?? Missing.None,
    banStored: travelBan?.stored ?? false,
    strain: strain?.color ? board.colorOf(strain.color) : Missing.None,
    strainCards: maskOf(finished),
    risingCard: strainOrder[finished.length] ?? Missing.None,
    strainOrder,
  });
}

/** Adds to a table whose shared part is written, and which counts the ban's card and the samples as removed. */
export function writeExpansion(model: Model, table: AnyTable): AnyTable {
  const { expansion: more, game } = model;
  const { players, turn, removed } = table;
  const colorOf = (color: number): AnyColor | null =>
    color === Missing.None ? null : game.board.colorId(color);
  const travelBan = more.banSeat === Missing.None ? null : { player: more.banSeat, stored: more.banStored };
  const samples = byColor(model, (color) => more.samples[color]!);
  return {
    ...table,
    players: players.map((player, seat) =>
      game.roles[seat] === Role.FieldOperative ? { ...player, samples } : player,
    ),
    turn: {
      ...turn,
      ...recordOf(FLAG_FIELDS, (field) => hasFlag(model, FLAGS[field])),
      justCured: colorOf(more.justCured),
      specialOrders: more.orderedPawn === Missing.None ? null : more.orderedPawn,
      ...(isVirulent(model) && {
        extraInfection: model.decks.stepExtended,
        treated: cubesOf(model, more.treated),
      }),
    },
    removed: {
      ...removed,
      playerCards: removed.playerCards.filter((card) => !travelBan || card !== 'commercial-travel-ban'),
      cubes: byColor(model, (color) => removed.cubes[game.board.colorId(color)]! - more.samples[color]!),
    },
    travelBan,
    ...(isVirulent(model) && {
      strain: { color: colorOf(more.strain), cards: idsOf<AnyStrainCard>(model, more.strainOrder) },
    }),
  };
}

export function describeExpansion({ expansion: more }: Model, numbers: number[]): void {
  numbers.push(more.flags + (more.orderedPawn << 8) + (more.justCured << 16));
  numbers.push(more.banSeat === Missing.None ? -1 : 2 * more.banSeat + Number(more.banStored));
  numbers.push(more.strain + (more.risingCard << 7) + (more.strainCards << 14));
  addSet(numbers, more.treated);
  addList(numbers, more.samples);
}
