// What the players' moves do to a model. Nothing is checked.
import type { Chance } from './chance.js';
import { clearCuredCubes, noteEradication, noteWin, treatCubes } from './cubes.js';
import { discard, moveStation, playEvent, playForecast } from './events.js';
import type { Model } from './model.js';
import { cureMaskOf, firstOf, Kind, kindOf, type Move, orderIn, reorder, secondOf, thirdOf } from './move.js';
import { bitOf, cardsOf, Phase, Role } from './numbers.js';
import { arrive, drive, flyDirect } from './pawns.js';
import { proceed, resolveThreat } from './turn.js';
import { walk } from './walk.js';

/** Plays any move. */
export function play(model: Model, move: Move, chance: Chance): void {
  const kind = kindOf(move);
  if (kind === Kind.Continue) proceed(model, chance);
  else if (kind === Kind.ResolveCrisis) resolveThreat(model, firstOf(move), chance);
  else if (kind === Kind.Forecast) playForecast(model, chance);
  else return act(model, move);
  model.game.box?.afterMove(model, move);
}

/** Plays a move that reveals no card. */
export function act(model: Model, move: Move): void {
  const kind = kindOf(move);
  if (kind <= Kind.OperationsFlight) travel(model, kind, move);
  else if (kind < Kind.Collect) work(model, move);
  else if (kind < Kind.Airlift) playFreeMove(model, move);
  else playEvent(model, move);
  model.game.box?.afterMove(model, move);
}

/** Cures a disease, once the cure is paid for. */
export function cure(model: Model, color: number): void {
  model.cured |= 1 << color;
  noteWin(model);
  if (model.isOver()) return;
  const { medic } = model.game;
  if (medic >= 0) clearCuredCubes(model, model.cityOf(medic));
  noteEradication(model, color);
}

export function spendActions(model: Model, count: number): void {
  model.actionsLeft -= count;
  if (model.actionsLeft === 0) model.phase = Phase.Draw;
}

function travel(model: Model, kind: Kind, move: Move): void {
  const { player } = model;
  const pawn = firstOf(move);
  const to = secondOf(move);
  spendActions(model, kind === Kind.Walk ? model.distance(model.cityOf(pawn), to) : 1);
  switch (kind) {
    case Kind.Walk:
      return walk(model, pawn, to);
    case Kind.Drive:
      return drive(model, pawn, to);
    case Kind.DirectFlight:
      return flyDirect(model, pawn, to);
    case Kind.CharterFlight:
      model.take(player, model.cityOf(pawn));
      break;
    case Kind.OperationsFlight:
      model.flown = true;
      model.take(player, thirdOf(move));
  }
  arrive(model, pawn, to);
}

function work(model: Model, move: Move): void {
  const { player } = model;
  const role = model.game.roles[player];
  const here = model.cityOf(player);
  const first = firstOf(move);
  spendActions(model, 1);
  switch (kindOf(move)) {
    case Kind.Build:
      if (role !== Role.OperationsExpert) model.take(player, here);
      return moveStation(model, first, here);
    case Kind.Treat:
      return treatCubes(
        model,
        here,
        first,
        role === Role.Medic || model.isCured(first) ? model.cubes(here, first) : 1,
      );
    case Kind.Share:
      model.take(first, secondOf(move));
      return model.give(thirdOf(move), secondOf(move));
    case Kind.Cure:
      for (const card of cardsOf(first, cureMaskOf(move))) model.take(player, card);
      return cure(model, first);
    case Kind.Store:
      model.spentEvents &= ~bitOf(first);
      model.events |= bitOf(first);
      model.stored = first;
      return;
    default:
      return model.game.box!.play(model, move);
  }
}

function playFreeMove(model: Model, move: Move): void {
  const first = firstOf(move);
  switch (kindOf(move)) {
    case Kind.Pass:
      return spendActions(model, model.actionsLeft);
    case Kind.Discard:
      return discard(model, first, secondOf(move));
    case Kind.ArrangeForecast:
      return model.editDecks().arrange(reorder(model.decks.forecastCards(), orderIn(move)));
    default:
      return model.game.box!.play(model, move);
  }
}
