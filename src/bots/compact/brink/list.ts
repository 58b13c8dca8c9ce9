// The moves of On the Brink's roles and events.
import { discardedCards } from '../facts.js';
import { listTravel } from '../list-actions.js';
import type { Model } from '../model.js';
import { Kind, moveOf } from '../move.js';
import type { MoveList } from '../move-list.js';
import { bitOf, Disease, EventCard, firstCard, Missing, Phase, Role } from '../numbers.js';
import { listSpecialCures } from './cures.js';
import { canCollect, canRecover, hasFlag, isUnderInterference } from './facts.js';
import { TurnFlag } from './state.js';

export function listBrinkActions(model: Model, list: MoveList): void {
  const { player, game, expansion } = model;
  const role = game.roles[player];
  const here = model.cityOf(player);
  if (expansion.orderedPawn !== Missing.None && role !== Role.Dispatcher)
    listTravel(model, expansion.orderedPawn, list);
  if (model.hasStation(here) && (role === Role.FieldOperative || game.board.diseases > Disease.Purple))
    listSpecialCures(model, list);
  if (role === Role.Archivist && canRecover(model, here)) list.add(Kind.Recover);
  if (role === Role.FieldOperative && !hasFlag(model, TurnFlag.Sampled))
    listColors(model, Kind.TakeSample, list);
}

/** Lists a move for each color that has cubes in the current player's city. */
export function listColors(model: Model, kind: Kind, list: MoveList): void {
  for (let colors = model.colorsIn(model.cityOf(model.player)); colors; colors &= colors - 1)
    list.add(moveOf(kind, firstCard(0, colors)));
}

export function changesActions(model: Model): boolean {
  const { player, game, expansion } = model;
  const role = game.roles[player];
  const here = model.cityOf(player);
  if (expansion.orderedPawn !== Missing.None || isUnderInterference(model, here)) return true;
  return role === Role.Archivist
    ? canRecover(model, here)
    : role === Role.FieldOperative && model.colorsIn(here) !== 0;
}

export function hasFreeMoves(model: Model): boolean {
  const playable = model.events & ~bitOf(EventCard.RapidVaccineDeployment);
  return (
    playable !== 0 || model.expansion.justCured !== Missing.None || hasSamples(model) || canCollect(model)
  );
}

function hasSamples({ game, expansion }: Model): boolean {
  return game.has(Role.FieldOperative) && expansion.samples.some((count) => count > 0);
}

export function listFreePowers(model: Model, list: MoveList): void {
  const { player, game, expansion } = model;
  if (model.phase !== Phase.Intensify && hasSamples(model))
    expansion.samples.forEach((count, color) => count > 0 && list.add(moveOf(Kind.ReturnSample, color)));
  if (!canCollect(model) || model.discarder() >= 0) return;
  for (let giver = 0; giver < game.seats; giver++) {
    if (giver !== player && model.cityOf(giver) === model.cityOf(player))
      list.addCities(moveOf(Kind.Collect, giver), model.handWord(giver, 0), model.handWord(giver, 1));
  }
}

export function listBrinkPlays(model: Model, event: EventCard, list: MoveList): void {
  const { expansion, game } = model;
  const isActionPhase = model.phase <= Phase.Draw;
  switch (event) {
    case EventCard.CommercialTravelBan:
      return list.add(Kind.CommercialTravelBan);
    case EventCard.MobileHospital:
      if (isActionPhase && !hasFlag(model, TurnFlag.MobileHospital)) list.add(Kind.MobileHospital);
      return;
    case EventCard.NewAssignment:
      // A role is the move's second argument, as a city is, so the free ones are a set.
      for (let seat = 0; seat < game.seats; seat++)
        list.addGroup(moveOf(Kind.NewAssignment, seat), game.freeRoles, 0);
      return;
    case EventCard.ReExaminedResearch:
      return listResearch(model, list);
    case EventCard.SpecialOrders:
      if (!isActionPhase || expansion.orderedPawn !== Missing.None) return;
      for (let pawn = 0; pawn < game.seats; pawn++)
        if (pawn !== model.player) list.add(moveOf(Kind.SpecialOrders, pawn));
  }
}

function listResearch(model: Model, list: MoveList): void {
  const low = discardedCards(model, 0) | (discardedCards(model, 1) << 16);
  const high = discardedCards(model, 2) | (discardedCards(model, 3) << 16);
  for (let seat = 0; seat < model.game.seats; seat++)
    list.addGroup(moveOf(Kind.ReExaminedResearch, seat), low, high);
}
