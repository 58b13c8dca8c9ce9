// The ids and types that In the Lab adds. Those of the Lab challenge are in `lab.ts`, and the solo game's in `cdc.ts`.
import type { ActionType, City, Color, EventCard, GameId } from '../games.js';
import type { Who } from '../refusal.js';
import type { RuleId } from '../rule-ids.js';
import type { LastingEvent } from '../state.js';
import type { Cdc, CdcActions, CdcEffects, CdcRefusals } from './cdc.js';
import type { Lab, LabActions, LabEffects, LabRefusals, LabTurn } from './lab.js';
import { BRINK_IDS } from './on-the-brink.js';

// prettier-ignore
export const LAB_ADDS = {
  roles: ['field-director', 'local-liaison', 'pilot', 'virologist'],
  events: ['improved-sanitation', 'infection-zone-ban', 'sequencing-breakthrough'],
  actions: [
    'field-drive', 'send-card', 'pilot-flight', 'suppress', 'improved-sanitation', 'infection-zone-ban',
    'sequencing-breakthrough', 'characterize', 'process', 'test', 'sequence', 'place-sequence', 'decline',
  ],
  challenges: ['worldwide-panic', 'lab'],
  strainCards: ['highly-contagious', 'resistant-to-treatment'],
} as const;

export const LAB_IDS = {
  ...BRINK_IDS,
  players: [1, ...BRINK_IDS.players],
  roles: [...BRINK_IDS.roles, ...LAB_ADDS.roles],
  events: [...BRINK_IDS.events, ...LAB_ADDS.events],
  actions: [
    ...BRINK_IDS.actions,
    ...LAB_ADDS.actions,
    'cdc-move',
    'cdc-reassign',
    'cdc-exchange',
    'cdc-draw',
    'cdc-cure',
  ],
  challenges: [...BRINK_IDS.challenges, ...LAB_ADDS.challenges],
  strainCards: [...BRINK_IDS.strainCards, ...LAB_ADDS.strainCards],
  helpers: ['cdc'],
} as const;

/** The shape of each action that In the Lab adds, by its `type`. */
export interface InTheLabActions<R extends GameId> extends LabActions<R>, CdcActions<R> {
  /** Field Director: once a turn, for no action, drive a teammate who is here or in a linked city. */
  'field-drive': { readonly type: 'field-drive'; readonly pawn: number; readonly to: City<R> };
  /** Local Liaison: once a turn, give a city card to a teammate, when it and both pawns' cities are of one color. */
  'send-card': { readonly type: 'send-card'; readonly card: City<R>; readonly taker: number };
  /** Pilot: go up to three links, perhaps with the pawn of the seat `passenger`. */
  'pilot-flight': { readonly type: 'pilot-flight'; readonly to: City<R>; readonly passenger?: number };
  /** Virologist: spend a city card to remove one cube of its color from any city. */
  suppress: { readonly type: 'suppress'; readonly card: City<R>; readonly city: City<R> };
  /** Event: for one round, each Treat takes one more cube. */
  'improved-sanitation': { readonly type: 'improved-sanitation' };
  /** Event: for one round, an outbreak starts no other. */
  'infection-zone-ban': { readonly type: 'infection-zone-ban' };
  /** Event: the next cure takes one card less. */
  'sequencing-breakthrough': { readonly type: 'sequencing-breakthrough' };
}

/** The shape of each effect that In the Lab adds, by its `type`. */
export interface InTheLabEffects<R extends GameId> extends LabEffects<R>, CdcEffects<R> {
  /** An event that lay on the table ended. Its card went to the player discard or, if it was `stored`, out of the game. */
  'event-ended': { type: 'event-ended'; card: EventCard<R>; stored: boolean; rule: RuleId };
}

/** What In the Lab adds to the causes that effects name. */
export interface InTheLabCauses {
  transport: 'field-drive' | 'pilot-flight';
  removal: 'virologist' | 'test';
  protection: 'infection-zone-ban';
}

/** The `params` of each refusal that In the Lab adds, by its `code`. */
export interface InTheLabRefusals extends LabRefusals, CdcRefusals {
  /** This player is neither in the Field Director's city nor in a linked one. */
  'not-nearby': Who;
  /** The Pilot has no such action. */
  'not-for-pilot': { action: ActionType<GameId> };
  /** The city is more than `count` links away. */
  'too-far': { city: City<GameId>; count: number };
  /** The Treat costs `count` actions, and fewer are left. */
  'too-few-actions': { count: number; color: Color<GameId> };
}

/** What the cards of In the Lab keep on the table. Each is there only in a game with its card. */
export interface InTheLabTable<R extends GameId> {
  /** The Improved Sanitation that lies on the table, or null. */
  readonly improvedSanitation?: LastingEvent | null;
  /** The Infection Zone Ban that lies on the table, or null. */
  readonly infectionZoneBan?: LastingEvent | null;
  /** The Sequencing Breakthrough that waits for a cure, or null. */
  readonly sequencingBreakthrough?: LastingEvent | null;
  /** The Lab challenge: the dishes and the research lines. */
  readonly lab?: Lab<R>;
  /** The solo game: the CDC. */
  readonly cdc?: Cdc<R>;
}

/** What a turn has used or gained by the cards of In the Lab. Each is there only in a game with its card. */
export interface InTheLabTurn<R extends GameId> extends LabTurn<R> {
  /** Whether the Field Director has driven a teammate. */
  readonly directed?: boolean;
  /** Whether the Local Liaison has sent a card. */
  readonly sent?: boolean;
  /** The solo game: the actions that the CDC has left, or null before its part of the turn. */
  readonly cdcActions?: number | null;
}

/** The id of a rule that In the Lab adds. */
// prettier-ignore
export type InTheLabRuleId =
  | 'setup.in-the-lab' | 'role.free-power' | 'role.field-director.treat' | 'role.field-director.drive'
  | 'role.local-liaison.send' | 'role.pilot.flight' | 'role.pilot.limits' | 'role.virologist.cure'
  | 'role.virologist.suppress' | 'event.one-round' | 'event.improved-sanitation'
  | 'event.infection-zone-ban' | 'event.sequencing-breakthrough' | 'strain.in-the-lab'
  | 'strain.highly-contagious' | 'strain.resistant-to-treatment' | 'panic.setup' | 'panic.card'
  | 'panic.cure' | 'panic.strain' | 'lab.setup' | 'lab.sequence-cards' | 'lab.sample' | 'lab.cubes'
  | 'lab.actions' | 'lab.characterize' | 'lab.process' | 'lab.growth' | 'lab.spots' | 'lab.test'
  | 'lab.sequence' | 'lab.free-action' | 'lab.cure' | 'lab.cure.cost' | 'lab.cure.after' | 'lab.win'
  | 'lab.roles' | 'cdc.setup' | 'cdc.discards' | 'cdc.turn' | 'cdc.move' | 'cdc.reassign' | 'cdc.exchange'
  | 'cdc.draw' | 'cdc.cure' | 'cdc.lab' | 'cdc.hand' | 'cdc.events';
