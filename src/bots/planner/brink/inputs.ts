// The inputs that only On the Brink's network has.
import { isVirulent, purpleRemains, strainHas } from '../../compact/brink/facts.js';
import { Exchange } from '../../compact/brink/state.js';
import { curesLeft, discardedCards } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { countOf, Disease, EventCard, Missing, Role, suitOf, ThreatCard } from '../../compact/numbers.js';
import { stationTrip } from '../reach.js';
import { CityInput } from '../value/city.js';
import { ColorInput } from '../value/color.js';
import { HolderInput } from '../value/holder.js';
import type { Hotspot } from '../value/hotspots.js';
import { TeamInput } from '../value/team.js';
import { missingForPurple } from './purple.js';

const LASTING = [
  ThreatCard.ChronicEffect,
  ThreatCard.ComplexMolecularStructure,
  ThreatCard.GovernmentInterference,
  ThreatCard.RateEffect,
  ThreatCard.SlipperySlope,
];

export function describeBrinkCity(model: Model, { city, color }: Hotspot, x: Float64Array): void {
  const isPurple = color === Disease.Purple;
  x[CityInput.Purple] = Number(isPurple);
  x[CityInput.Strain] = Number(color === model.expansion.strain);
  if (model.game.board.diseases > Disease.Purple)
    x[CityInput.PairedCubes] = model.cubes(city, isPurple ? suitOf(city) : Disease.Purple) / 2;
}

export function describeBrinkColor(model: Model, color: number, x: Float64Array): void {
  x[ColorInput.Purple] = Number(color === Disease.Purple);
  x[ColorInput.PurpleUncured] = Number(color === Disease.Purple && !model.isCured(color));
  if (color !== model.expansion.strain) return;
  x[ColorInput.Strain] = 1;
  LASTING.forEach((card, index) => (x[ColorInput.Lasting + index] = Number(strainHas(model, card, color))));
}

export function describeBrinkHolder(model: Model, seat: number, color: number, x: Float64Array): void {
  const role = model.game.roles[seat];
  const samples = model.expansion.samples[color]!;
  const discarded = Math.min(3, countOf(discardedCards(model, color)));
  x[HolderInput.IsEpidemiologist] = Number(role === Role.Epidemiologist);
  if (role === Role.FieldOperative && samples < Exchange.Samples) x[HolderInput.Samples] = (samples + 1) / 2;
  if (role === Role.Archivist) x[HolderInput.Recoverable] = discarded / 2;
  x[HolderInput.Researchable] = Number(discarded > 0 && model.hasEvent(EventCard.ReExaminedResearch));
}

export function describeBrinkTeam(model: Model, x: Float64Array): void {
  const { seats, board } = model.game;
  x[TeamInput.FiveSeats] = Number(seats === 5);
  x[TeamInput.TravelBan] = Number(model.expansion.banSeat !== Missing.None);
  x[TeamInput.Virulent] = Number(isVirulent(model));
  x[TeamInput.Mutation] = Number(board.diseases > Disease.Purple);
  x[TeamInput.MutationsLeft] = countOf(model.decks.unseen(ThreatCard.Suit)) / 2;
  if (!purpleRemains(model)) return;
  const weight = 1 / (1 + curesLeft(model));
  x[TeamInput.PurpleRemains] = weight;
  x[TeamInput.OnlyPurple] = Number(weight === 1);
  x[TeamInput.PurpleCubes] = (weight * model.onBoard(Disease.Purple)) / 4;
  for (let seat = 0; seat < seats; seat++) {
    const missing = missingForPurple(model, seat);
    const nearness = missing > 0 ? 0.5 / missing : 1.5 - Math.min(4, stationTrip(model, seat, -1)) / 6;
    x[TeamInput.PurpleCure] = Math.max(x[TeamInput.PurpleCure]!, weight * nearness);
    if (model.waitOf(seat) === 0) x[TeamInput.PurpleCureNext] = weight * nearness;
  }
}
