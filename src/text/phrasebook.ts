// What a language must supply. Every table is keyed by a union, so a missing entry is a compile error.
import type { Decision } from '../model/decision.js';
import type { RefusalCode, RefusalParams } from '../model/refusal.js';
import type { SeatEffect } from '../model/seat.js';
import type { DiseaseStatus, Phase, PlayerPile } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { ActionOf, AnyActionType, AnyCity, AnyColor, AnyRole } from '../model/wide.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Describable, Language, Nameable } from './language.js';

export const SEAT_FIELDS = ['player', 'pawn', 'giver', 'taker'] as const;

/** An action, effect or decision with roles in place of seats, since sentences call players by their roles. */
export type WithRoles<T> = {
  readonly [K in keyof T]: K extends (typeof SEAT_FIELDS)[number] ? Exclude<T[K], number> | AnyRole : T[K];
};

/** What a sentence may need to know of the table. */
export interface Scene {
  /** The current player. */
  readonly current: AnyRole;
  /** The current player's city. */
  readonly here: AnyCity;
  /** Which card of the Infect Cities step comes next, from 1, and how many it has. */
  readonly infection: { readonly card: number; readonly of: number };
}

type AnySeatEffect = SeatEffect<RulesetId>;
type AnyDecision = Decision<RulesetId>;

/** What a `continue` would do. `quiet-night` is an Infect Cities step that is about to be skipped. */
export type NextStep = Exclude<Phase, 'action' | 'choose-crisis'> | 'quiet-night';

export type Names = Readonly<Record<Nameable, string>>;
export type Aliases = Language['aliases'];
export type Descriptions = Readonly<Record<Describable, (ruleset: AnyRuleset) => string>>;
export type Steps = Readonly<Record<NextStep, (scene: Scene) => string>>;

/** A movement's `pawn` is absent when it is the current player's. */
export type Actions = {
  readonly [T in AnyActionType]: (action: WithRoles<ActionOf<T>>, scene: Scene) => string;
};

export type Effects = {
  readonly [T in AnySeatEffect['type']]: (
    effect: WithRoles<Extract<AnySeatEffect, { type: T }>>,
    scene: Scene,
  ) => string;
};

export type Refusals = { readonly [C in RefusalCode]: (params: Readonly<RefusalParams[C]>) => string };

export type Decisions = Steps & {
  readonly action: (decision: { player: AnyRole; count: number }) => string;
} & {
  readonly [D in AnyDecision as Exclude<D['kind'], NextStep | 'action'>]: (decision: WithRoles<D>) => string;
};

/** The pieces of the table as text. */
export interface TablePhrases {
  /** A heading and what stands under it. */
  readonly field: (label: string, value: string) => string;
  /** Items that are not part of a sentence. */
  readonly items: (items: readonly string[]) => string;
  /** An item and a remark on it. */
  readonly aside: (item: string, remark: string) => string;
  readonly outOf: (count: number, total: number) => string;
  readonly number: (value: number) => string;
  readonly turn: (number: number, player: AnyRole) => string;
  readonly cards: (count: number) => string;
  readonly cubes: (count: number, color: AnyColor) => string;
  readonly disease: (status: DiseaseStatus, supply: number) => string;
  readonly player: (number: number, role: AnyRole, city: AnyCity) => string;
  readonly pile: (pile: PlayerPile) => string;
  readonly none: string;
  readonly links: string;
  readonly stored: string;
  readonly topPiles: string;
  readonly knownLayers: string;
  readonly removed: string;
  readonly crisis: string;
  readonly pastCrises: string;
  readonly pending: string;
  readonly brokeOut: string;
  readonly infectSteps: string;
  readonly quietNight: string;
  readonly flown: string;
}

export interface Phrasebook extends Pick<Language, 'tag' | 'direction' | 'aliases' | 'name' | 'refusal'> {
  readonly descriptions: Descriptions;
  readonly actions: Actions;
  /** The labels of `continue`. */
  readonly steps: Steps;
  readonly effects: Effects;
  readonly decisions: Decisions;
  readonly table: TablePhrases;
}
