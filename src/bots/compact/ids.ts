// The model's number for each id of the rules. A new role, card or phase fails to compile until it has one here.
import type { Phase as PhaseId } from '../../model/state.js';
import type { AnyCity, AnyInfectionCard, AnyPlayerCard, AnyRole } from '../../model/wide.js';
import { EventCard, MutationCard, Phase, Role, ThreatCard } from './numbers.js';

export const ROLES: Readonly<Record<AnyRole, Role>> = {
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

export const CARDS: Readonly<Record<Exclude<AnyPlayerCard | AnyInfectionCard, AnyCity>, number>> = {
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

export const PHASES: Readonly<Record<PhaseId, Phase>> = {
  action: Phase.Action,
  draw: Phase.Draw,
  'choose-crisis': Phase.ChooseCrisis,
  crisis: Phase.Crisis,
  epidemic: Phase.Epidemic,
  intensify: Phase.Intensify,
  infect: Phase.Infect,
};

/** The id that has a number in one of these tables. */
export function idIn<Id extends string>(numbers: Readonly<Record<Id, number>>, number: number): Id {
  return (Object.keys(numbers) as Id[]).find((id) => numbers[id] === number)!;
}
