// Turns the base game's weights into a first guess at On the Brink's.
import { EventCard, Role } from '../../compact/numbers.js';
import type { Weights } from '../evaluator.js';
import { layoutOfNetwork } from '../value/network.js';
import { PlayerInput } from '../value/player.js';
import { TeamInput } from '../value/team.js';
import type { Layer } from '../value/unit.js';

const BASE_ROLES = [
  Role.ContingencyPlanner,
  Role.Dispatcher,
  Role.Medic,
  Role.OperationsExpert,
  Role.QuarantineSpecialist,
  Role.Researcher,
  Role.Scientist,
];

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

/** A new role starts as the mean of the base game's roles, a new event as that of its events, and the rest as nothing. */
export function widen({ score, network }: Weights): Weights {
  const [narrow, wide] = [layoutOfNetwork(false), layoutOfNetwork(true)];
  const weights = new Float64Array(wide.output.offset + wide.output.inputs);
  for (const name of ['holder', 'city', 'color', 'player', 'team', 'output'] as const) {
    const { offset, features, inputs, width } = narrow[name];
    const pooled = offset + features * width;
    weights.set(network.subarray(offset, pooled), wide[name].offset);
    weights.set(
      network.subarray(pooled, offset + inputs * width),
      wide[name].offset + wide[name].features * width,
    );
  }
  const newRoles = (first: number, added: number): number[] => [
    first + Role.Generalist,
    ...range(added, added + Role.Count - Role.Archivist),
  ];
  const baseRoles = (first: number): number[] => BASE_ROLES.map((role) => first + role);
  const firstNewEvent = TeamInput.Event + EventCard.BorrowedTime - EventCard.Airlift;
  setToMean(
    weights,
    wide.player,
    newRoles(PlayerInput.Role, PlayerInput.ExpansionRole),
    baseRoles(PlayerInput.Role),
  );
  setToMean(weights, wide.team, newRoles(TeamInput.Role, TeamInput.ExpansionRole), baseRoles(TeamInput.Role));
  setToMean(
    weights,
    wide.team,
    [
      ...range(firstNewEvent, TeamInput.UnseenEvents),
      ...range(TeamInput.ExpansionEvent, TeamInput.FiveSeats),
    ],
    range(TeamInput.Event, firstNewEvent),
  );
  return { score, network: weights };
}

/** Sets the weights of some inputs to the mean of those of others. */
function setToMean(
  weights: Float64Array,
  { offset, width }: Layer,
  inputs: number[],
  sources: number[],
): void {
  for (let neuron = 0; neuron < width; neuron++) {
    const total = sources.reduce((sum, source) => sum + weights[offset + source * width + neuron]!, 0);
    for (const input of inputs) weights[offset + input * width + neuron] = total / sources.length;
  }
}
