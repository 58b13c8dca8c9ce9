import type { Box } from '../box.js';
import { Kind } from '../move.js';
import { Missing, ThreatCard } from '../numbers.js';
import { brinkActionOf, brinkMoveFor } from './actions.js';
import {
  beginStrainCard,
  finishStrainCard,
  noteTreat,
  resolveInfectionCard,
  resolveMutationEvent,
} from './challenges.js';
import { hasFlag, isUnderInterference, purpleRemains, strainHas } from './facts.js';
import {
  changesActions,
  hasFreeMoves,
  listBrinkActions,
  listBrinkPlays,
  listColors,
  listFreePowers,
} from './list.js';
import { beginTurn, contain, noteCure, playBrinkMove, runHospital } from './play.js';
import { TurnFlag } from './state.js';
import { describeExpansion, readExpansion, writeExpansion } from './table.js';
import { listVaccinations } from './vaccine.js';

export const ON_THE_BRINK: Box = {
  read: readExpansion,
  write: writeExpansion,
  describe: describeExpansion,

  actionOf: brinkActionOf,
  moveFor: brinkMoveFor,
  play: playBrinkMove,

  listActions: listBrinkActions,
  changesActions,
  listPlays: listBrinkPlays,
  listFreeMoves: listFreePowers,
  hasFreeMoves,
  owesChoice: (model) => hasFlag(model, TurnFlag.ChoosingCube),
  listChoices: (model, list) => listColors(model, Kind.RemoveCube, list),
  listCapped: listVaccinations,

  isClosed: isUnderInterference,
  extraCureCards: (model, color) => Number(strainHas(model, ThreatCard.ComplexMolecularStructure, color)),
  infectionRate: ({ expansion }, usual) => (expansion.banSeat === Missing.None ? usual : 1),
  outbreakWeight: (model, color) => (strainHas(model, ThreatCard.SlipperySlope, color) ? 2 : 1),
  blocksWin: purpleRemains,

  resolveCard: resolveMutationEvent,
  resolveInfectionCard,

  afterMove: noteCure,
  afterArrival: contain,
  afterDrive: runHospital,
  afterTreat: noteTreat,
  afterEpidemic: beginStrainCard,
  beforeIntensify: finishStrainCard,
  onTurnStart: beginTurn,
};
