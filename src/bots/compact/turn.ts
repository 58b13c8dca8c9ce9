// What `continue` does to a model: the draw, epidemics, crises and infections.
import { drawPlayerCard, intensify, type Luck, playerDeckSize, remove, reveal } from './decks.js';
import { infect } from './infect.js';
import type { Model } from './model.js';
import { Missing, Phase, suitOf, Threat } from './numbers.js';

export function rateAfter(model: Model, epidemics: number): number {
  const rates = model.game.board.ruleset.infectionRates;
  return rates[Math.min(epidemics, rates.length - 1)]!;
}

export function proceed(model: Model, luck: Luck): void {
  switch (model.phase) {
    case Phase.Draw:
      return draw(model, luck);
    case Phase.Intensify:
      intensify(model.decks);
      return rest(model);
    case Phase.Infect:
      return infectNext(model, luck);
    default:
      return resolveThreat(model, model.decks.pending[0]!, luck);
  }
}

function draw(model: Model, luck: Luck): void {
  const { decks } = model;
  if (playerDeckSize(decks) < 2) return lose(model);
  for (let drawn = 0; drawn < 2; drawn++) {
    const card = drawPlayerCard(decks, luck);
    if (card < Threat.Contamination) model.give(model.player, card);
    else decks.pending.push(card);
  }
  if (decks.pending[0] === Threat.Epidemic) decks.pending.reverse();
  const [first, second = Threat.Epidemic] = decks.pending;
  if (first === undefined) rest(model);
  else if (second !== Threat.Epidemic && second !== first) model.phase = Phase.ChooseCrisis;
  else resolveThreat(model, first, luck);
}

export function resolveThreat(model: Model, card: Threat, luck: Luck): void {
  remove(model.decks.pending, card);
  if (card === Threat.Epidemic) return beginEpidemic(model, luck);
  resolveCrisis(model, card, luck);
  if (!model.isOver()) rest(model);
}

/** Rests before the next card that is pending, or else before the infections. */
function rest(model: Model): void {
  const next = model.decks.pending[0];
  if (next === undefined) model.phase = Phase.Infect;
  else model.phase = next === Threat.Epidemic ? Phase.Epidemic : Phase.Crisis;
}

function beginEpidemic(model: Model, luck: Luck): void {
  const { decks, game } = model;
  decks.epidemics++;
  if (game.lastRateLoses && decks.epidemics >= game.board.ruleset.infectionRates.length - 1)
    return lose(model);
  model.phase = Phase.Intensify;
  infectFrom(model, 'bottom', luck);
}

function resolveCrisis(model: Model, card: Threat, luck: Luck): void {
  const { decks } = model;
  const here = model.cityOf(model.player);
  decks.crisis = card === Threat.LimitedOptions || card === Threat.PlanesGrounded ? card : Missing.None;
  if (card === Threat.HotSpot) infectFrom(model, 'bottom', luck);
  if (card === Threat.LogisticsFailure) decks.infectSteps++;
  if (card === Threat.Contamination) infect(model, model.game.board.neighbors[here]!, suitOf(here), 1);
  if (card === Threat.UnacceptableLosses) loseCubes(model, reveal(decks, 'bottom', luck));
}

function loseCubes(model: Model, city: number): void {
  if (city === Missing.None) return;
  if (model.supply(suitOf(city)) < 3) lose(model);
  else model.addSupply(suitOf(city), -3);
}

function infectFrom(model: Model, end: 'top' | 'bottom', luck: Luck): void {
  const city = reveal(model.decks, end, luck);
  if (city !== Missing.None) infect(model, [city], suitOf(city), end === 'top' ? 1 : 3);
}

function infectNext(model: Model, luck: Luck): void {
  const { decks } = model;
  if (model.quietNight && decks.infected === 0) {
    model.quietNight = false;
  } else {
    infectFrom(model, 'top', luck);
    if (model.isOver() || ++decks.infected < rateAfter(model, decks.epidemics)) return;
  }
  decks.infected = 0;
  if (--decks.infectSteps === 0) nextTurn(model);
}

function nextTurn(model: Model): void {
  model.player = (model.player + 1) % model.game.seats;
  model.actionsLeft = model.game.actions[model.player]!;
  model.phase = Phase.Action;
  model.flown = false;
  model.decks.infectSteps = 1;
  model.decks.brokeOut = [];
}

function lose(model: Model): void {
  model.phase = Phase.Lost;
}
