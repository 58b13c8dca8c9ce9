import type { Board } from './board.js';
import type { Box } from './box.js';
import { maskOf, Role } from './numbers.js';

const ACTIVE_ROLES = [Role.ContingencyPlanner, Role.Dispatcher, Role.OperationsExpert];

/** What was chosen at setup. */
export interface Setup {
  readonly board: Board;
  /** Equal exactly for equal setups on one board, and a hash of both. */
  readonly text: string;
  readonly key: number;
  /** The expansion, if there is one. */
  readonly box: Box | null;
  /** The player cards that were out of the game at the start. */
  readonly removedCards: readonly number[];
  readonly researcherReachesNeighbors: boolean;
  readonly medicBlocksAll: boolean;
  readonly operationsFlightAnywhere: boolean;
  readonly oneOutbreakPerTurn: boolean;
  readonly lastRateLoses: boolean;
  readonly oneCubePerChain: boolean;
  /** Whether a search lets only the seat that the game waits for play its events. It is no rule. */
  readonly ownEventsOnly: boolean;
}

/** The setup and the roles, which nothing but New Assignment changes. */
export class Game {
  readonly setup: Setup;
  readonly board: Board;
  readonly box: Box | null;
  readonly seats: number;
  readonly roles: readonly Role[];
  /** The seat of each role, or -1. */
  readonly seatOf: number[] = [];
  /** The same for the two roles that every infection asks about. */
  readonly specialist: number;
  readonly medic: number;
  /** The mask of the roles that nobody has. */
  readonly freeRoles: number;
  /** For each seat: the actions in a turn, the cards that a cure takes, and the hand limit. */
  readonly actions: number[] = [];
  readonly cureCards: number[] = [];
  readonly handLimits: number[] = [];
  /** For each seat: whether it has the same actions as a pawn with no role, when it is alone in a city. */
  readonly hasPlainActions: boolean[] = [];

  constructor(setup: Setup, roles: readonly Role[]) {
    const { ruleset } = setup.board;
    this.setup = setup;
    this.board = setup.board;
    this.box = setup.box;
    this.seats = roles.length;
    this.roles = roles;
    for (let role = 0; role < Role.Count; role++) this.seatOf.push(roles.indexOf(role));
    this.specialist = roles.indexOf(Role.QuarantineSpecialist);
    this.medic = roles.indexOf(Role.Medic);
    this.freeRoles = maskOf(setup.board.roles) & ~maskOf(roles);
    for (const role of roles) {
      this.actions.push(ruleset.actionsPerTurn + Number(role === Role.Generalist));
      this.cureCards.push(ruleset.cureCards - Number(role === Role.Scientist));
      const reaches = role === Role.Researcher && setup.researcherReachesNeighbors;
      this.hasPlainActions.push(!reaches && !ACTIVE_ROLES.includes(role));
      this.handLimits.push(ruleset.handLimit + Number(role === Role.Archivist));
    }
  }

  has(role: Role): boolean {
    return this.seatOf[role]! >= 0;
  }

  withRole(seat: number, role: Role): Game {
    const roles = this.roles.slice();
    roles[seat] = role;
    return new Game(this.setup, roles);
  }
}
