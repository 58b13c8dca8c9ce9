// The ways to play the events.
import { isClosed } from './facts.js';
import { addOthers, listBuilding } from './list-actions.js';
import type { Model } from './model.js';
import { Kind, type Move, moveOf } from './move.js';
import type { MoveList } from './move-list.js';
import { bitOf, EventCard, firstCard, Missing, Phase } from './numbers.js';

/** The mask of the events that are held, and that the moment allows. No choice may be owed. */
export function timelyEvents({ events, phase, decks, game }: Model): number {
  if (phase === Phase.Intensify) return events & bitOf(EventCard.ResilientPopulation);
  return decks.infected > 0 && !game.board.ruleset.eventsBetweenInfections ? 0 : events;
}

export function listEvents(model: Model, list: MoveList): void {
  for (let events = timelyEvents(model); events; events &= events - 1)
    listPlays(model, firstCard(EventCard.Suit, events), list);
}

/** Lists the ways to play an event that the moment allows. */
function listPlays(model: Model, event: EventCard, list: MoveList): void {
  const { decks, game } = model;
  const low = game.board.citySet[0]!;
  const high = game.board.citySet[1]!;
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
      return list.addGroup(Kind.ResilientPopulation, decks.discardWord(0), decks.discardWord(1));
    case EventCard.Forecast:
      if (decks.layerCount() > 0) list.add(Kind.Forecast);
      return;
    case EventCard.BorrowedTime:
      if (model.phase <= Phase.Draw) list.add(Kind.BorrowedTime);
      return;
    case EventCard.RemoteTreatment:
      return listRemoteTreatments(model, list);
    default:
      return game.box!.listPlays(model, event, list);
  }
}

/** Each cube goes with a later one of its color, and with any of a later color. */
function listRemoteTreatments(model: Model, list: MoveList): void {
  const { diseases } = model.game.board;
  let cubes = 0;
  let single: Move = Kind.Nothing;
  for (let color = 0; color < diseases; color++) {
    cubes += model.onBoard(color);
    const low = model.infectedWord(color, 0);
    const high = model.infectedWord(color, 1);
    for (let first = 0; first <= color && (low | high) !== 0; first++) {
      for (let word = 0; word < 2; word++) {
        for (let rest = model.infectedWord(first, word); rest; rest &= rest - 1) {
          const city = firstCard(2 * word, rest);
          const move = moveOf(Kind.RemoteTreatment, city, 0, (color << 3) + first);
          const later = model.cubes(city, color) > 1 ? rest : rest & (rest - 1);
          if (first < color) list.addGroup(move, low, high);
          else if (word === 0) list.addGroup(move, later, high);
          else list.addGroup(move, 0, later);
          single = moveOf(Kind.RemoteTreatment, city, Missing.None, first);
        }
      }
    }
  }
  if (cubes === 1) list.add(single);
}
