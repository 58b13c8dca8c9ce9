// What the players' moves do to a model. Nothing is checked.
import type { Chance } from './chance.js';
import {
  clearCuredCubes,
  noteEradication,
  noteWin,
  removeCubes,
  returnSamples,
  treatCubes,
} from './cubes.js';
import { discard, moveStation, playEvent, playForecast } from './events.js';
import { Exchange, TurnFlag } from './brink/state.js';
import { cityCardsOf } from './facts.js';
import type { Model } from './model.js';
import {
  cureColorOf,
  cureMaskOf,
  firstOf,
  Kind,
  kindOf,
  type Move,
  reorder,
  secondOf,
  thirdOf,
  usesSamples,
} from './move.js';
import { bitOf, cardsOf, Disease, Missing, Phase, Role } from './numbers.js';
import { arrive, drive, walk } from './pawns.js';
import { proceed, resolveThreat } from './turn.js';

/** Plays any move. */
export function play(model: Model, move: Move, chance: Chance): void {
  switch (kindOf(move)) {
    case Kind.Continue:
      forgetCure(model);
      return proceed(model, chance);
    case Kind.ResolveCrisis:
      return resolveThreat(model, firstOf(move), chance);
    case Kind.Forecast:
      forgetCure(model);
      return playForecast(model, chance);
    default:
      return act(model, move);
  }
}

/** Plays a move that reveals no card. */
export function act(model: Model, move: Move): void {
  const kind = kindOf(move);
  if (kind >= Kind.Airlift) {
    playEvent(model, move);
    return forgetCure(model);
  }
  forgetCure(model);
  if (kind >= Kind.Collect) return playFreeMove(model, move);
  spendActions(model, kind === Kind.Walk ? model.distance(model.cityOf(firstOf(move)), secondOf(move)) : 1);
  if (kind <= Kind.OperationsFlight) travel(model, move);
  else work(model, move);
}

/** The cards that a cure spends. */
export function cureCardsOf(model: Model, move: Move): number[] {
  const mask = cureMaskOf(move);
  if (cureColorOf(move) !== Disease.Purple) return cardsOf(cureColorOf(move), mask);
  const hand = cityCardsOf(model, model.player);
  return cardsOf(0, mask).map((place) => hand[place]!);
}

/** Any move closes the chance for Rapid Vaccine Deployment. */
function forgetCure(model: Model): void {
  if (model.expansion.justCured !== Missing.None) model.editExpansion({ justCured: Missing.None });
}

function spendActions(model: Model, count: number): void {
  model.actionsLeft -= count;
  if (model.actionsLeft === 0) model.phase = Phase.Draw;
}

function travel(model: Model, move: Move): void {
  const { player } = model;
  const pawn = firstOf(move);
  const to = secondOf(move);
  switch (kindOf(move)) {
    case Kind.Walk:
      return walk(model, pawn, to);
    case Kind.Drive:
      return drive(model, pawn, to);
    case Kind.DirectFlight:
      if (model.game.roles[player] !== Role.Troubleshooter) model.take(player, to);
      break;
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
      return cure(model, move);
    case Kind.Store:
      model.spentEvents &= ~bitOf(first);
      model.events |= bitOf(first);
      model.stored = first;
      return;
    case Kind.TakeSample:
      toggleFlag(model, TurnFlag.Sampled);
      removeCubes(model, here, first, 1);
      return returnSamples(model, first, -1);
    case Kind.Recover:
      toggleFlag(model, TurnFlag.Recovered);
      return model.give(player, here);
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
      return model.editDecks().arrange(reorder(model.decks.forecastCards(), thirdOf(move)));
    case Kind.Collect:
      toggleFlag(model, TurnFlag.Collected);
      model.take(first, secondOf(move));
      return model.give(model.player, secondOf(move));
    case Kind.ReturnSample:
      return returnSamples(model, first, 1);
    case Kind.RemoveCube:
      toggleFlag(model, TurnFlag.ChoosingCube);
      return treatCubes(model, model.cityOf(model.player), first, 1);
  }
}

function toggleFlag(model: Model, flag: TurnFlag): void {
  model.editExpansion({ flags: model.expansion.flags ^ flag });
}

function cure(model: Model, move: Move): void {
  const color = cureColorOf(move);
  for (const card of cureCardsOf(model, move)) model.take(model.player, card);
  if (usesSamples(move)) returnSamples(model, color, Exchange.Samples);
  model.cured |= 1 << color;
  noteWin(model);
  if (model.isOver()) return;
  const medic = model.game.seatOf[Role.Medic]!;
  if (medic >= 0) clearCuredCubes(model, model.cityOf(medic));
  noteEradication(model, color);
  if (model.game.setup.onTheBrink) model.editExpansion({ justCured: color });
}
