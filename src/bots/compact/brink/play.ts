// What On the Brink's roles and events do to a model.
import type { Chance } from '../chance.js';
import { clearCuredCubes, removeCubes, treatCubes } from '../cubes.js';
import { gainActions, spendEvent } from '../events.js';
import { infectionRate } from '../facts.js';
import type { Model } from '../model.js';
import { firstOf, Kind, kindOf, type Move, secondOf } from '../move.js';
import { bitOf, countOf, EventCard, firstCard, Missing, Phase, Role } from '../numbers.js';
import { cure } from '../play.js';
import { specialCureOf } from './cures.js';
import { hasHospital } from './facts.js';
import { Exchange, NO_EXPANSION, TurnFlag } from './state.js';
import { vaccinatedCities } from './vaccine.js';

export function playBrinkMove(model: Model, move: Move): void {
  const { player } = model;
  const here = model.cityOf(player);
  const first = firstOf(move);
  const second = secondOf(move);
  switch (kindOf(move)) {
    case Kind.SpecialCure:
      return playSpecialCure(model, move);
    case Kind.TakeSample:
      toggleFlag(model, TurnFlag.Sampled);
      removeCubes(model, here, first, 1);
      return returnSamples(model, first, -1);
    case Kind.ReturnSample:
      return returnSamples(model, first, 1);
    case Kind.Recover:
      toggleFlag(model, TurnFlag.Recovered);
      return model.give(player, here);
    case Kind.Collect:
      toggleFlag(model, TurnFlag.Collected);
      model.take(first, second);
      return model.give(player, second);
    case Kind.RemoveCube:
      toggleFlag(model, TurnFlag.ChoosingCube);
      return treatCubes(model, here, first, 1);
    case Kind.CommercialTravelBan:
      return banTravel(model);
    case Kind.MobileHospital:
      return toggleFlag(model, TurnFlag.MobileHospital);
    case Kind.NewAssignment:
      return reassign(model, first, second);
    case Kind.RapidVaccineDeployment:
      for (const city of vaccinatedCities(move)) removeCubes(model, city, model.expansion.justCured, 1);
      return;
    case Kind.ReExaminedResearch:
      return model.give(first, second);
    case Kind.SpecialOrders:
      return model.editExpansion({ orderedPawn: first });
  }
}

/** A cure opens the chance for Rapid Vaccine Deployment, and any other move closes it. */
export function noteCure(model: Model, move: Move): void {
  const kind = kindOf(move);
  let justCured: number = Missing.None;
  if (kind === Kind.Cure) justCured = firstOf(move);
  else if (kind === Kind.SpecialCure) justCured = specialCureOf(model, move).color;
  if (model.expansion.justCured !== justCured) model.editExpansion({ justCured });
}

/** What the Containment Specialist does on arrival. */
export function contain(model: Model, pawn: number): void {
  if (model.game.roles[pawn] !== Role.ContainmentSpecialist) return;
  const city = model.cityOf(pawn);
  for (let color = 0; color < model.game.board.diseases; color++)
    if (model.cubes(city, color) > 1) removeCubes(model, city, color, 1);
}

/** What Mobile Hospital does after a drive. */
export function runHospital(model: Model, pawn: number): void {
  if (!hasHospital(model, pawn)) return;
  const city = model.cityOf(pawn);
  const colors = model.colorsIn(city);
  if (countOf(colors) > 1) toggleFlag(model, TurnFlag.ChoosingCube);
  else if (colors !== 0) treatCubes(model, city, firstCard(0, colors), 1);
}

export function beginTurn(model: Model, chance: Chance): void {
  const { flags, orderedPawn, treated, banSeat, banStored } = model.expansion;
  if (flags !== 0 || orderedPawn !== Missing.None || treated.length > 0)
    model.editExpansion({ flags: 0, orderedPawn: Missing.None, treated: NO_EXPANSION.treated });
  if (banSeat === model.player) {
    model.editExpansion({ banSeat: Missing.None, banStored: false });
    if (!banStored) model.spentEvents |= bitOf(EventCard.CommercialTravelBan);
  }
  if (model.game.roles[model.player] !== Role.Troubleshooter) return;
  const decks = model.editDecks();
  decks.stack(decks.lift(infectionRate(model), chance));
}

function toggleFlag(model: Model, flag: TurnFlag): void {
  model.editExpansion({ flags: model.expansion.flags ^ flag });
}

function playSpecialCure(model: Model, move: Move): void {
  const { color, cards, withSamples } = specialCureOf(model, move);
  for (const card of cards) model.take(model.player, card);
  if (withSamples) returnSamples(model, color, Exchange.Samples);
  cure(model, color);
}

/** The card comes back out of the discard, unless it was stored, and lies on the table until the ban ends. */
function banTravel(model: Model): void {
  const card = bitOf(EventCard.CommercialTravelBan);
  model.editExpansion({ banSeat: model.player, banStored: (model.spentEvents & card) === 0 });
  model.spentEvents &= ~card;
  if (model.decks.infected > 0) toggleFlag(model, TurnFlag.BanWaits);
}

function reassign(model: Model, seat: number, role: Role): void {
  const old = model.game.roles[seat];
  model.game = model.game.withRole(seat, role);
  if (old === Role.ContingencyPlanner && model.stored !== Missing.None) {
    model.spentEvents |= bitOf(model.stored);
    spendEvent(model, model.stored);
  }
  if (old === Role.FieldOperative)
    model.expansion.samples.forEach((count, color) => count > 0 && returnSamples(model, color, count));
  if (role === Role.Medic) clearCuredCubes(model, model.cityOf(seat));
  if (role === Role.Generalist && seat === model.player && model.phase <= Phase.Draw) gainActions(model, 1);
}

/** Moves the Field Operative's samples to the supply. A negative count takes them from it. */
function returnSamples(model: Model, color: number, count: number): void {
  const samples = model.expansion.samples.slice();
  samples[color]! -= count;
  model.editExpansion({ samples });
  model.addSupply(color, count);
}
