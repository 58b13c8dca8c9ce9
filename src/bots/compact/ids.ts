// The model's number for each id that it knows. A game with any other role or card does not fit it.
import type { Phase as PhaseId } from '../../model/state.js';
import type { AnyChallenge, AnyCity, AnyInfectionCard, AnyPlayerCard, AnyRole } from '../../model/wide.js';
import { EventCard, MutationCard, Phase, Role, ThreatCard } from './numbers.js';

export type Numbering<Id extends string, N extends number = number> = { readonly [Key in Id]?: N };

export const ROLES: Numbering<AnyRole, Role> = {
  none: Role.None,
  'contingency-planner': Role.ContingencyPlanner,
  dispatcher: Role.Dispatcher,
  generalist: Role.Generalist,
  medic: Role.Medic,
  'operations-expert': Role.OperationsExpert,
  'quarantine-specialist': Role.QuarantineSpecialist,
  researcher: Role.Researcher,
  scientist: Role.Scientist,
  archivist: Role.Archivist,
  'containment-specialist': Role.ContainmentSpecialist,
  epidemiologist: Role.Epidemiologist,
  'field-operative': Role.FieldOperative,
  troubleshooter: Role.Troubleshooter,
};

export const CARDS: Numbering<Exclude<AnyPlayerCard | AnyInfectionCard, AnyCity>> = {
  airlift: EventCard.Airlift,
  'government-grant': EventCard.GovernmentGrant,
  'one-quiet-night': EventCard.OneQuietNight,
  'resilient-population': EventCard.ResilientPopulation,
  forecast: EventCard.Forecast,
  'borrowed-time': EventCard.BorrowedTime,
  'remote-treatment': EventCard.RemoteTreatment,
  'commercial-travel-ban': EventCard.CommercialTravelBan,
  'mobile-hospital': EventCard.MobileHospital,
  'new-assignment': EventCard.NewAssignment,
  'rapid-vaccine-deployment': EventCard.RapidVaccineDeployment,
  're-examined-research': EventCard.ReExaminedResearch,
  'special-orders': EventCard.SpecialOrders,
  contamination: ThreatCard.Contamination,
  'hot-spot': ThreatCard.HotSpot,
  'limited-options': ThreatCard.LimitedOptions,
  'logistics-failure': ThreatCard.LogisticsFailure,
  'planes-grounded': ThreatCard.PlanesGrounded,
  'unacceptable-losses': ThreatCard.UnacceptableLosses,
  'mutation-intensifies': ThreatCard.MutationIntensifies,
  'mutation-spreads': ThreatCard.MutationSpreads,
  'mutation-threatens': ThreatCard.MutationThreatens,
  epidemic: ThreatCard.Epidemic,
  'chronic-effect': ThreatCard.ChronicEffect,
  'complex-molecular-structure': ThreatCard.ComplexMolecularStructure,
  'government-interference': ThreatCard.GovernmentInterference,
  'hidden-pocket': ThreatCard.HiddenPocket,
  'rate-effect': ThreatCard.RateEffect,
  'slippery-slope': ThreatCard.SlipperySlope,
  'unacceptable-loss': ThreatCard.UnacceptableLoss,
  'uncounted-populations': ThreatCard.UncountedPopulations,
  'mutation-1': MutationCard.First,
  'mutation-2': MutationCard.Second,
};

export const CHALLENGES: readonly AnyChallenge[] = ['virulent-strain', 'mutation'];

export const HOUSE_RULES = {
  researcherReachesNeighbors: 'researcher-reaches-neighbors',
  medicBlocksAll: 'medic-blocks-all-diseases',
  operationsFlightBetweenStations: 'operations-flight-between-stations',
  oneOutbreakPerTurn: 'one-outbreak-per-city-per-turn',
  lastRateLoses: 'last-infection-rate-loses',
  oneCubePerChain: 'one-cube-per-city-per-chain',
} as const;

export const PHASES: Numbering<PhaseId, Phase> = {
  action: Phase.Action,
  draw: Phase.Draw,
  'choose-crisis': Phase.ChooseCrisis,
  crisis: Phase.Crisis,
  epidemic: Phase.Epidemic,
  intensify: Phase.Intensify,
  infect: Phase.Infect,
};

/** The id that has a number in one of these tables. */
export function idIn<Id extends string>(numbers: Numbering<Id>, number: number): Id {
  return (Object.keys(numbers) as Id[]).find((id) => numbers[id] === number)!;
}
