// What `continue` does to a model: the draw, epidemics, crises and infections.
import { drawPlayerCard, intensify, type Chance, playerDeckSize, remove, reveal } from './decks.js';
import { infect } from './infect.js';
import type { Model } from './model.js';
import { Missing, Phase, suitOf, ThreatCard } from './numbers.js';

export function rateAfter(model: Model, epidemics: number): number {
  const rates = model.game.board.ruleset.infectionRates;
  return rates[Math.min(epidemics, rates.length - 1)]!;
}

export function proceed(model: Model, chance: Chance): void {
  switch (model.phase) {
    case Phase.Draw:
      return draw(model, chance);
    case Phase.Intensify:
      intensify(model.decks);
      return rest(model);
    case Phase.Infect:
      return infectNext(model, chance);
    default:
      return resolveThreat(model, model.decks.pending[0]!, chance);
  }
}

function draw(model: Model, chance: Chance): void {
  const { decks } = model;
  if (playerDeckSize(decks) < 2) return lose(model);
  for (let drawn = 0; drawn < 2; drawn++) {
    const card = drawPlayerCard(decks, chance);
    if (card < ThreatCard.Contamination) model.give(model.player, card);
    else decks.pending.push(card);
  }
  if (decks.pending[0] === ThreatCard.Epidemic) decks.pending.reverse();
  const [first, second = ThreatCard.Epidemic] = decks.pending;
  if (first === undefined) rest(model);
  else if (second !== ThreatCard.Epidemic && second !== first) model.phase = Phase.ChooseCrisis;
  else resolveThreat(model, first, chance);
}

export function resolveThreat(model: Model, card: ThreatCard, chance: Chance): void {
  remove(model.decks.pending, card);
  if (card === ThreatCard.Epidemic) return beginEpidemic(model, chance);
  resolveCrisis(model, card, chance);
  if (!model.isOver()) rest(model);
}

/** Rests before the next card that is pending, or else before the infections. */
function rest(model: Model): void {
  const next = model.decks.pending[0];
  if (next === undefined) model.phase = Phase.Infect;
  else model.phase = next === ThreatCard.Epidemic ? Phase.Epidemic : Phase.Crisis;
}

function beginEpidemic(model: Model, chance: Chance): void {
  const { decks, game } = model;
  decks.epidemics++;
  if (game.lastRateLoses && decks.epidemics >= game.board.ruleset.infectionRates.length - 1)
    return lose(model);
  model.phase = Phase.Intensify;
  infectFrom(model, 'bottom', chance);
}

function resolveCrisis(model: Model, card: ThreatCard, chance: Chance): void {
  const { decks } = model;
  const here = model.cityOf(model.player);
  decks.crisis =
    card === ThreatCard.LimitedOptions || card === ThreatCard.PlanesGrounded ? card : Missing.None;
  if (card === ThreatCard.HotSpot) infectFrom(model, 'bottom', chance);
  if (card === ThreatCard.LogisticsFailure) decks.infectSteps++;
  if (card === ThreatCard.Contamination) infect(model, model.game.board.neighbors[here]!, suitOf(here), 1);
  if (card === ThreatCard.UnacceptableLosses) loseCubes(model, reveal(decks, 'bottom', chance));
}

function loseCubes(model: Model, city: number): void {
  if (city === Missing.None) return;
  if (model.supply(suitOf(city)) < 3) lose(model);
  else model.addSupply(suitOf(city), -3);
}

function infectFrom(model: Model, end: 'top' | 'bottom', chance: Chance): void {
  const city = reveal(model.decks, end, chance);
  if (city !== Missing.None) infect(model, [city], suitOf(city), end === 'top' ? 1 : 3);
}

function infectNext(model: Model, chance: Chance): void {
  const { decks } = model;
  if (model.quietNight && decks.infected === 0) {
    model.quietNight = false;
  } else {
    infectFrom(model, 'top', chance);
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
