// What `continue` does to a model: the draw, epidemics and infections.
import { type Chance, Pick } from './chance.js';
import { type Decks, without } from './decks.js';
import { infectionRate, nextCrises } from './facts.js';
import { infect } from './infect.js';
import type { Model } from './model.js';
import { Ending, Missing, Phase, suitOf, ThreatCard } from './numbers.js';
import { fillBottomCity, resolveCrisis } from './threats.js';

export function proceed(model: Model, chance: Chance): void {
  const decks = model.editDecks();
  switch (model.phase) {
    case Phase.Infect:
      return infectNext(model, decks, chance);
    case Phase.Draw:
      return draw(model, decks, chance);
    case Phase.Intensify:
      return intensify(model, decks);
    default:
      return resolveNextThreat(model, chance);
  }
}

export function resolveThreat(model: Model, card: ThreatCard, chance: Chance): void {
  const decks = model.editDecks();
  decks.pending = without(decks.pending, card);
  model.phase = isEpidemic(card) ? Phase.Intensify : phaseBefore(decks.pending);
  if (isEpidemic(card)) beginEpidemic(model, card, chance);
  else resolveCrisis(model, card, chance);
}

function isEpidemic(card: number): boolean {
  return card >= ThreatCard.Epidemic;
}

/** Where the turn rests after one card is finished, with these still to come. */
function phaseBefore(pending: readonly number[]): Phase {
  if (pending.length === 0) return Phase.Infect;
  return isEpidemic(pending[0]!) ? Phase.Epidemic : Phase.Crisis;
}

function draw(model: Model, decks: Decks, chance: Chance): void {
  const { cardsPerDraw } = model.game.board;
  if (decks.size < cardsPerDraw) {
    model.ending = Ending.PlayerDeck;
    return;
  }
  for (let drawn = 0; drawn < cardsPerDraw; drawn++) {
    const card = decks.drawPlayerCard(chance);
    if (card < ThreatCard.Contamination) model.give(model.player, card);
    else decks.pending = decks.pending.length === 0 ? [card] : inResolvingOrder([...decks.pending, card]);
  }
  if (decks.pending.length === 0) model.phase = Phase.Infect;
  else resolveNextThreat(model, chance);
}

/** Crises resolve before the epidemics drawn with them. */
function inResolvingOrder(cards: number[]): number[] {
  return cards.sort((a, b) => Number(isEpidemic(a)) - Number(isEpidemic(b)));
}

function resolveNextThreat(model: Model, chance: Chance): void {
  const { pending } = model.decks;
  if (pending.length > 1 && nextCrises(model).length > 1) model.phase = Phase.ChooseCrisis;
  else resolveThreat(model, pending[0]!, chance);
}

function beginEpidemic(model: Model, card: ThreatCard, chance: Chance): void {
  const { setup, board } = model.game;
  const epidemics = ++model.editDecks().epidemics;
  if (setup.lastRateLoses && epidemics >= board.infectionRates.length - 1)
    model.ending = Ending.InfectionRate;
  else fillBottomCity(model, chance);
  model.game.box?.afterEpidemic(model, card, chance);
}

function intensify(model: Model, decks: Decks): void {
  model.game.box?.beforeIntensify(model);
  if (model.isOver()) return;
  decks.intensify();
  model.phase = phaseBefore(decks.pending);
}

function infectNext(model: Model, decks: Decks, chance: Chance): void {
  if (model.quietNight && decks.infected === 0) {
    model.quietNight = false;
  } else {
    if (decks.infected === 0) decks.stepSize = infectionRate(model);
    const card = decks.reveal(Pick.TopCard, chance);
    if (card !== Missing.None) resolveInfectionCard(model, card, chance);
    if (model.isOver() || ++decks.infected < decks.stepSize) return;
  }
  decks.infected = 0;
  decks.stepExtended = false;
  if (--decks.infectSteps === 0) nextTurn(model, decks, chance);
}

function resolveInfectionCard(model: Model, card: number, chance: Chance): void {
  const { box } = model.game;
  if (box) box.resolveInfectionCard(model, card, chance);
  else infect(model, card, suitOf(card), 1);
}

function nextTurn(model: Model, decks: Decks, chance: Chance): void {
  const { game } = model;
  model.player = model.player + 1 === game.seats ? 0 : model.player + 1;
  model.actionsLeft = game.actions[model.player]!;
  model.phase = Phase.Action;
  model.flown = false;
  decks.turnNumber++;
  decks.infectSteps = 1;
  if (decks.brokeOut.length > 0) decks.brokeOut = [];
  game.box?.onTurnStart(model, chance);
}
