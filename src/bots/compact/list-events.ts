// The moves that cost no action and may be left unplayed: events, and two powers of roles.
import { TurnFlag } from './brink/state.js';
import { discardedCards, isClosed } from './facts.js';
import { addOthers, listBuilding } from './list-actions.js';
import type { Model } from './model.js';
import { Kind, moveOf, remoteTreatmentMove } from './move.js';
import type { MoveList } from './move-list.js';
import { bitOf, EventCard, firstCard, Missing, Phase, placeOf, Role } from './numbers.js';

/** The mask of the events that are held, and that the moment allows. No choice may be owed. */
export function timelyEvents({ events, phase, decks, game }: Model): number {
  if (phase === Phase.Intensify) return events & bitOf(EventCard.ResilientPopulation);
  return decks.infected > 0 && !game.board.ruleset.eventsBetweenInfections ? 0 : events;
}

export function listEvents(model: Model, list: MoveList): void {
  for (let events = timelyEvents(model); events; events &= events - 1)
    listPlays(model, firstCard(EventCard.Suit, events), list);
}

export function listFreePowers(model: Model, list: MoveList): void {
  const { player, game, expansion } = model;
  if (model.phase !== Phase.Intensify)
    expansion.samples.forEach((count, color) => count > 0 && list.add(moveOf(Kind.ReturnSample, color)));
  if (!canCollect(model) || model.discarder() >= 0) return;
  for (let giver = 0; giver < game.seats; giver++) {
    if (giver !== player && model.cityOf(giver) === model.cityOf(player))
      list.addCities(moveOf(Kind.Collect, giver), model.handWord(giver, 0), model.handWord(giver, 1));
  }
}

/** Whether the current player is an Epidemiologist who may still collect a card. */
export function canCollect({ game, player, phase, expansion }: Model): boolean {
  return (
    game.roles[player] === Role.Epidemiologist &&
    phase <= Phase.Draw &&
    !(expansion.flags & TurnFlag.Collected)
  );
}

/** Lists the ways to play an event that the moment allows. */
export function listPlays(model: Model, event: EventCard, list: MoveList): void {
  const { decks, expansion, game } = model;
  const low = game.board.citySet[0]!;
  const high = game.board.citySet[1]!;
  const isActionPhase = model.phase <= Phase.Draw;
  switch (event) {
    case EventCard.Airlift:
      for (let pawn = 0; pawn < game.seats; pawn++) {
        const from = model.cityOf(pawn);
        if (!isClosed(model, from)) addOthers(list, moveOf(Kind.Airlift, pawn), from, low, high);
      }
      return;
    case EventCard.GovernmentGrant:
      return listBuilding(
        model,
        Kind.GovernmentGrant,
        low & ~model.stationWord(0),
        high & ~model.stationWord(1),
        list,
      );
    case EventCard.OneQuietNight:
      if (!model.quietNight) list.add(Kind.OneQuietNight);
      return;
    case EventCard.ResilientPopulation:
      return list.addCities(Kind.ResilientPopulation, decks.discardWord(0), decks.discardWord(1));
    case EventCard.Forecast:
      if (decks.layerCount() > 0) list.add(Kind.Forecast);
      return;
    case EventCard.BorrowedTime:
      if (isActionPhase) list.add(Kind.BorrowedTime);
      return;
    case EventCard.RemoteTreatment:
      return listRemoteTreatments(model, list);
    case EventCard.CommercialTravelBan:
      return list.add(Kind.CommercialTravelBan);
    case EventCard.MobileHospital:
      if (isActionPhase && !(expansion.flags & TurnFlag.MobileHospital)) list.add(Kind.MobileHospital);
      return;
    case EventCard.NewAssignment:
      for (let seat = 0; seat < game.seats; seat++)
        for (const role of game.board.roles)
          if (!game.has(role)) list.add(moveOf(Kind.NewAssignment, seat, role));
      return;
    case EventCard.ReExaminedResearch:
      return listResearch(model, list);
    case EventCard.SpecialOrders:
      if (!isActionPhase || expansion.orderedPawn !== Missing.None) return;
      for (let pawn = 0; pawn < game.seats; pawn++)
        if (pawn !== model.player) list.add(moveOf(Kind.SpecialOrders, pawn));
  }
}

function listRemoteTreatments(model: Model, list: MoveList): void {
  const { cities, diseases } = model.game.board;
  const places: number[] = [];
  for (const city of cities) {
    for (let color = 0; color < diseases; color++) {
      const cubes = model.cubes(city, color);
      if (cubes === 0) continue;
      const place = placeOf(city, color);
      for (const earlier of places) list.add(remoteTreatmentMove(earlier, place));
      if (cubes > 1) list.add(remoteTreatmentMove(place, place));
      places.push(place);
    }
  }
  if (places.length === 1 && model.onBoard(places[0]! & 7) === 1)
    list.add(remoteTreatmentMove(places[0]!, placeOf(Missing.None, 0)));
}

function listResearch(model: Model, list: MoveList): void {
  const low = discardedCards(model, 0) | (discardedCards(model, 1) << 16);
  const high = discardedCards(model, 2) | (discardedCards(model, 3) << 16);
  for (let seat = 0; seat < model.game.seats; seat++)
    list.addCities(moveOf(Kind.ReExaminedResearch, seat), low, high);
}
