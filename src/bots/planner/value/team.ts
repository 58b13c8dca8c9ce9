// What the network is told about the game as a whole.
import { curesLeft } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import { countOf, EventCard, firstCard, Missing, Role, ThreatCard } from '../../compact/numbers.js';
import type { DeckOdds } from '../deck-odds.js';
import { leaderOf, missingCards } from '../reach.js';
import { ColorInput } from './color.js';
import { Prospect } from './holder.js';
import type { Hotspots } from './hotspots.js';
import { oddsOfFewer } from './odds.js';

/** A name followed by a gap stands for as many inputs as the gap, told apart as its comment says. */
export const enum TeamInput {
  Bias,
  TwoSeats,
  FourSeats,
  /** By `Role`. */
  Role,
  TurnsLeft = Role + 8,
  /** At most 1, 2, 3, 4, 6, 8, 11, 15. */
  FewTurns,
  Outbreaks = FewTurns + 8,
  /** At most 1, 2, 3, 4 until the one that loses. */
  FewOutbreaks,
  /** At most 1, 2, 3. */
  CuresLeft = FewOutbreaks + 4,
  CardsMissing = CuresLeft + 3,
  /** The work that the cures need, against the turns left. */
  Haste,
  /** By `Prospect`: the most that any cure falls short of 1, and the logarithm of the product over the cures. */
  WorstShortfall,
  JointProspect = WorstShortfall + 6,
  Rate = JointProspect + 6,
  RaisedRate,
  EpidemicsLeft,
  NoEpidemicLeft,
  /** The chance that the next epidemic comes in each of four turns. */
  EpidemicIn,
  DiscardSize = EpidemicIn + 4,
  KnownCards,
  /** The outbreaks expected in this turn and before help comes, and the same against those left. */
  OutbreaksNow,
  OutbreaksSoon,
  PerilNow,
  PerilSoon,
  /** The logarithm of the chance to outlive this turn's cards, and the same unless an event can help. */
  Survival,
  UnaidedSurvival,
  Stations,
  StationsAway,
  QuietNight,
  /** By `EventCard`. */
  Event,
  UnseenEvents = Event + 7,
  Stored,
  Storable,
  CrisesLeft,
  CrisisOdds,
  PlanesGrounded,
  LimitedOptions,
  /** By `ThreatCard`: the chance that the next crisis is this one. */
  NextCrisis,
  Count = NextCrisis + 6,
  /** On the Brink's: by `Role` and by `EventCard`, for those that it adds. */
  ExpansionRole = Count,
  ExpansionEvent = ExpansionRole + 5,
  FiveSeats = ExpansionEvent + 6,
  TravelBan,
  Virulent,
  Mutation,
  MutationsLeft,
  /** While purple is on the board and not cured: how near the other cures are to done, and whether they are. */
  PurpleRemains,
  OnlyPurple,
  /** The same as `PurpleRemains`, times the purple cubes, the nearness of its cure, and that for the next player. */
  PurpleCubes,
  PurpleCure,
  PurpleCureNext,
  CountWithExpansion,
}

const FEW_TURNS = [1, 2, 3, 4, 6, 8, 11, 15];

/** The mask of One Quiet Night, Forecast, Remote Treatment and Commercial Travel Ban. */
const PROTECTIONS = 0b11010100;

/** Adds what the team is told of one color, from that color's own inputs. */
export function addColor(color: Float64Array, x: Float64Array): void {
  x[TeamInput.OutbreaksNow]! += color[ColorInput.BottomOutbreakNow]! / 8;
  if (color[ColorInput.Active] === 0) return;
  for (let prospect = 0; prospect < Prospect.Count; prospect++) {
    const value = color[ColorInput.Prospect + prospect]!;
    x[TeamInput.WorstShortfall + prospect] = Math.max(x[TeamInput.WorstShortfall + prospect]!, 1 - value);
    x[TeamInput.JointProspect + prospect]! += logOf(value);
  }
}

/** Close to a quarter of the logarithm from a tenth up to 1, and finite at 0. */
function logOf(value: number): number {
  return (0.2 * (value - 1)) / (value + 0.25);
}

/** Call it after `addColor`. */
export function describeTeam(model: Model, deckOdds: DeckOdds, hotspots: Hotspots, x: Float64Array): void {
  const { seats, roles } = model.game;
  x[TeamInput.Bias] = 1;
  x[TeamInput.TwoSeats] = Number(seats <= 2);
  x[TeamInput.FourSeats] = Number(seats >= 4);
  for (const role of roles)
    if (role !== Role.None)
      x[role < Role.Archivist ? TeamInput.Role + role : TeamInput.ExpansionRole + role - Role.Archivist] =
        0.5;
  x[TeamInput.TurnsLeft] = deckOdds.turnsLeft / 16;
  for (let index = 0; index < FEW_TURNS.length; index++) {
    if (deckOdds.turnsLeft <= FEW_TURNS[index]!) x[TeamInput.FewTurns + index] = 0.5;
  }
  x[TeamInput.Stations] = model.stations.cities.length / 4;
  x[TeamInput.StationsAway] = model.stations.meanAway - 2;
  describeCures(model, deckOdds, x);
  describeInfections(model, deckOdds, x);
  describeOutbreaks(model, deckOdds, hotspots, x);
  describeEvents(model, deckOdds, x);
  describeCrises(model, deckOdds, x);
}

function describeCures(model: Model, deckOdds: DeckOdds, x: Float64Array): void {
  const cures = Math.max(1, curesLeft(model));
  let missing = 0;
  for (let color = 0; color < model.game.board.colors; color++)
    if (!model.isCured(color)) missing += Math.max(0, missingCards(model, leaderOf(model, color, 0), color));
  for (let most = cures; most <= 3; most++) x[TeamInput.CuresLeft + most - 1] = 1;
  x[TeamInput.CardsMissing] = missing / 6;
  x[TeamInput.Haste] = Math.min(3, (missing + cures) / (deckOdds.turnsLeft + 1));
}

function describeInfections(model: Model, deckOdds: DeckOdds, x: Float64Array): void {
  const { epidemics } = model.decks;
  x[TeamInput.Rate] = model.game.board.rateAfter(epidemics) / 2 - 1;
  x[TeamInput.RaisedRate] = model.game.board.rateAfter(epidemics + 1) / 2 - 1;
  x[TeamInput.EpidemicsLeft] = deckOdds.epidemicsLeft / 3;
  x[TeamInput.NoEpidemicLeft] = Number(deckOdds.epidemicsLeft === 0);
  for (let turn = 0; turn < 4; turn++) x[TeamInput.EpidemicIn + turn] = deckOdds.epidemicIn[turn]!;
  x[TeamInput.DiscardSize] = deckOdds.discardSize / 12;
  x[TeamInput.KnownCards] = deckOdds.knownCards / 12;
}

function describeOutbreaks(model: Model, deckOdds: DeckOdds, hotspots: Hotspots, x: Float64Array): void {
  const left = model.game.board.ruleset.losingOutbreak - model.outbreaks;
  x[TeamInput.Outbreaks] = model.outbreaks / 4;
  for (let most = left; most <= 4; most++) x[TeamInput.FewOutbreaks + most - 1] = 0.7;
  for (let index = 0; index < hotspots.size; index++) {
    const { full, chain, hitsNow, weight, flightTurn } = hotspots.at(index);
    if (!full) continue;
    x[TeamInput.OutbreaksNow]! += hitsNow * (1 + chain);
    x[TeamInput.OutbreaksSoon]! += (weight * (1 + flightTurn)) / 6;
  }
  // An epidemic's own city is filled, and may be drawn again at once.
  const redrawn = Math.min(
    1,
    model.game.board.rateAfter(model.decks.epidemics + 1) / (deckOdds.discardSize + 1),
  );
  x[TeamInput.OutbreaksNow]! += deckOdds.epidemicIn[0]! * redrawn;
  x[TeamInput.Survival] = Math.max(-3, 2 * Math.log(oddsOfFewer(left, x[TeamInput.OutbreaksNow]!)));
  if (!(model.events & PROTECTIONS)) x[TeamInput.UnaidedSurvival] = x[TeamInput.Survival]!;
  x[TeamInput.PerilNow] = Math.min(3, (3 * x[TeamInput.OutbreaksNow]!) / left);
  x[TeamInput.PerilSoon] = Math.min(3, (3 * x[TeamInput.OutbreaksSoon]!) / left);
}

function describeEvents(model: Model, deckOdds: DeckOdds, x: Float64Array): void {
  for (let events = model.events; events; events &= events - 1) {
    const event = firstCard(EventCard.Suit, events);
    if (event < EventCard.CommercialTravelBan) x[TeamInput.Event + event - EventCard.Airlift] = 1;
    else x[TeamInput.ExpansionEvent + event - EventCard.CommercialTravelBan] = 1;
  }
  x[TeamInput.QuietNight] = Number(model.quietNight);
  x[TeamInput.UnseenEvents] = deckOdds.unseen[EventCard.Suit]! / 3;
  x[TeamInput.Stored] = Number(model.stored !== Missing.None);
  if (model.game.has(Role.ContingencyPlanner)) x[TeamInput.Storable] = countOf(model.spentEvents) / 2;
}

function describeCrises({ decks }: Model, deckOdds: DeckOdds, x: Float64Array): void {
  x[TeamInput.PlanesGrounded] = Number(decks.crisis === ThreatCard.PlanesGrounded);
  x[TeamInput.LimitedOptions] = Number(decks.crisis === ThreatCard.LimitedOptions);
  if (deckOdds.crisesLeft === 0) return;
  x[TeamInput.CrisesLeft] = deckOdds.crisesLeft / 3;
  x[TeamInput.CrisisOdds] = deckOdds.crisisOdds * 3;
  for (const crisis of decks.unseenCrises) {
    x[TeamInput.NextCrisis + crisis - ThreatCard.Contamination]! += 2 / decks.unseenCrises.length;
  }
}
