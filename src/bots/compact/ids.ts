// The model's number for each id of the rules. A new role, card or phase fails to compile until it has one here.
import type { Phase as PhaseId } from '../../model/state.js';
import type { AnyCrisis, AnyEvent, AnyRole } from '../../model/wide.js';
import { EventCard, Phase, Role, ThreatCard } from './numbers.js';

export const ROLES: Readonly<Record<AnyRole, Role>> = {
  'contingency-planner': Role.ContingencyPlanner,
  dispatcher: Role.Dispatcher,
  generalist: Role.Generalist,
  medic: Role.Medic,
  'operations-expert': Role.OperationsExpert,
  'quarantine-specialist': Role.QuarantineSpecialist,
  researcher: Role.Researcher,
  scientist: Role.Scientist,
};

export const CARDS: Readonly<Record<AnyEvent | AnyCrisis | 'epidemic', number>> = {
  airlift: EventCard.Airlift,
  'government-grant': EventCard.GovernmentGrant,
  'one-quiet-night': EventCard.OneQuietNight,
  'resilient-population': EventCard.ResilientPopulation,
  forecast: EventCard.Forecast,
  'borrowed-time': EventCard.BorrowedTime,
  'remote-treatment': EventCard.RemoteTreatment,
  contamination: ThreatCard.Contamination,
  'hot-spot': ThreatCard.HotSpot,
  'limited-options': ThreatCard.LimitedOptions,
  'logistics-failure': ThreatCard.LogisticsFailure,
  'planes-grounded': ThreatCard.PlanesGrounded,
  'unacceptable-losses': ThreatCard.UnacceptableLosses,
  epidemic: ThreatCard.Epidemic,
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
