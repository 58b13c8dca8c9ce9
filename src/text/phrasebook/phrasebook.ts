// All that a language says.
import type { Ruleset } from '../../model/ruleset.js';
import type { Action } from '../../model/action.js';
import type { PlanReason } from '../../model/advice.js';
import type { Part } from '../../model/choices.js';
import type { Decision } from '../../model/decision.js';
import type { RefusalCode, RefusalParams } from '../../model/refusal.js';
import type { SeatEffect } from '../../model/seat.js';
import type { Phase } from '../../model/state.js';
import type { ActionType, RulesetId } from '../../model/games.js';
import type { Describable, Nameable } from '../language.js';
import type { Noun, WithNouns } from './noun.js';
import type { TablePhrases } from './table.js';
import type { TabletopPhrases } from './tabletop.js';

/** What every sentence can ask for. */
export interface Context {
  /** A color, role, card, type of action or heading that the sentence names of its own accord. */
  readonly name: (id: Nameable) => Noun;
}

/** What a description can ask for: the names, and the game's numbers with any variant applied. */
export interface GameFacts extends Context, Omit<Ruleset<RulesetId>, 'name'> {
  /** The epidemic that takes the infection rate to the end of its track. */
  readonly lastEpidemic: number;
  /** The cards that a cure takes in the Lab challenge. With that on, `cureCards` is the same. */
  readonly labCureCards: number;
  /** Whether the game calls its crises emergencies. */
  readonly emergencies: boolean;
}

/** What a card or a move does, in a line. */
export type Description = (facts: GameFacts) => string;

/** What a label can ask for. It is no more than `parseMove` can find in the label. */
export interface LabelContext extends Context {
  /** The current player's city. */
  readonly here: Noun;
  /** Which card of the Infect Cities step comes next, from 1, and how many the step has. */
  readonly infection: { readonly card: number; readonly of: number };
  /** How many player cards the next draw takes. */
  readonly draw: number;
}

/** What an effect or a decision can ask for. */
export interface Scene extends LabelContext {
  /** The current player. */
  readonly current: Noun;
  /** The player who has a role. For any other id, it is `name`. */
  readonly holder: (role: string) => Noun;
  /** Whether the turn is at its actions, so that whoever treats is the current player. */
  readonly acting: boolean;
  /** What a win of this game consists of. */
  readonly victory: Victory;
}

/** All cures; four, with the mutation beaten; five, with the Superbug eradicated; or the Lab's, with diseases that never appeared. */
export type Victory = 'cures' | 'mutation' | 'superbug' | 'untouched';

/** What a refusal can ask for. */
export interface RefusalContext extends Context {
  /** The engine's English sentence, with this language's names in it. */
  readonly english: () => string;
}

/**
 * What a `continue` would do. `quiet-night` is an Infect Cities step that is about to be skipped, `no-infection` one
 * with no card, and `mutation` a mutation event.
 */
export type NextStep =
  | Exclude<Phase, 'action' | 'choose-crisis'>
  | 'quiet-night'
  | 'no-infection'
  | 'patient-zero'
  | 'mutation'
  | 'emergency';

/** The label of each action. A movement's `pawn` is absent when it is the current player's. */
export type Labels = {
  readonly [A in Action<RulesetId> as A['type']]: (action: WithNouns<A>, context: LabelContext) => string;
};

/** The sentence for each effect. */
export type Effects = {
  readonly [T in SeatEffect<RulesetId>['type']]: (
    effect: WithNouns<Omit<Extract<SeatEffect<RulesetId>, { type: T }>, 'type'>>,
    scene: Scene,
  ) => string;
};

/** The sentence for each refusal, with no full stop. */
export type Refusals = {
  readonly [C in RefusalCode]: (params: WithNouns<RefusalParams[C]>, context: RefusalContext) => string;
};

/** The sentence for each decision. `count` is the actions left, or the cards to discard. */
export type Decisions = { readonly [S in NextStep]: (scene: Scene) => string } & {
  readonly [D in Decision<RulesetId> as Exclude<D['kind'], NextStep>]: (
    decision: WithNouns<D['kind'] extends 'action' ? D & { count: number } : D>,
    scene: Scene,
  ) => string;
};

/** The sentences of `briefing`: the rules, and the headings. */
export interface BriefingPhrases {
  /** How the game is won and lost. */
  readonly goal: (facts: GameFacts) => string;
  /** What a turn consists of. */
  readonly turn: (facts: GameFacts) => string;
  /** What an epidemic does, in a game with `count` of them. */
  readonly epidemic: (facts: GameFacts, count: number) => string;
  /** What an outbreak does. */
  readonly outbreak: (facts: GameFacts) => string;
  /** What a cure changes. */
  readonly cured: (facts: GameFacts) => string;
  /** The heading of the events, with when they can be played. */
  readonly events: (facts: GameFacts) => string;
  /** The heading of the moves. */
  readonly moves: string;
  /** The heading of the players. */
  readonly players: string;
  /** The heading of the roles that New Assignment can give. */
  readonly otherRoles: string;
  /** That only `count` of the events are in the game. */
  readonly pickedEvents: (count: number) => string;
  /** The heading of the crises. */
  readonly crises: string;
  /** The heading of the cards that challenges bring. */
  readonly otherCards: string;
  /** The heading of the cities. */
  readonly map: string;
}

/** The clause for each reason of a plan, with no capital and no full stop. */
export type Reasons = {
  readonly [R in PlanReason<RulesetId> as R['type']]: (
    reason: WithNouns<Omit<R, 'type'>>,
    scene: Scene,
  ) => string;
};

/** The options of `choices` that have no name. */
export interface OptionPhrases {
  /** A cure in which samples stand for two cards. */
  readonly withSamples: string;
  /** A cure with cards alone. */
  readonly withoutSamples: string;
  /** Taking a new station or marker, as opposed to moving one. */
  readonly newStation: string;
  /** The end of a list of cubes. */
  readonly enough: string;
  /** The end of a cure's cards. */
  readonly noMoreCards: string;
  /** The end of a list of pawns. */
  readonly noMorePawns: string;
  /** A flight of the Pilot alone. */
  readonly noPassenger: string;
  /** A treatment that gives the lab no cube. */
  readonly noDish: string;
  /** Leaving the purple cube beside the lab. */
  readonly noPurple: string;
  /** Discarding a sequence card. */
  readonly noLine: string;
  /** Leaving any other part out. */
  readonly none: string;
}

/** The small words of a typed move. The English ones are always accepted as well. */
export interface NotationWords {
  /** Whether the cues below follow their noun, as in Japanese. */
  readonly postpositions: boolean;
  /** The cues of a destination or a taker. */
  readonly to: readonly string[];
  /** The cues of a giver, or of the city that a station leaves. */
  readonly from: readonly string[];
  /** The cues of a teammate's pawn. */
  readonly for: readonly string[];
  /** The cues of the cards that are spent. */
  readonly with: readonly string[];
  /** The cues of the city where something happens. */
  readonly in: readonly string[];
  /** Words that make a move read better and change nothing, such as articles. */
  readonly fillers: readonly string[];
  /** The Field Operative's samples, as a part of a cure. */
  readonly samples: readonly string[];
}

/** All the words of a language. */
export interface Phrasebook extends TabletopPhrases {
  /** The BCP 47 tag. */
  readonly tag: string;
  /** The direction of the script. */
  readonly direction: 'ltr' | 'rtl';
  /** The name of each id. */
  readonly names: Readonly<Record<Nameable | 'custom', string>>;
  /** Other spellings that `parseMove` and `findCity` accept. */
  readonly aliases: Readonly<Partial<Record<Nameable, readonly string[]>>>;
  /** What each role, card, challenge and house rule does, in a line, and each move that no role or event brings. */
  readonly descriptions: Readonly<Record<Describable, Description>> & {
    readonly [T in ActionType<RulesetId>]?: Description;
  };
  /** The label of each action. `parseMove` reads one back if it names all of the action's fields. */
  readonly labels: Labels;
  /** The labels of `continue`. */
  readonly steps: Readonly<Record<NextStep, (context: LabelContext) => string>>;
  /** The sentence for each effect. */
  readonly effects: Effects;
  /** The sentence for each refusal. */
  readonly refusals: Refusals;
  /** The sentence for each decision. */
  readonly decisions: Decisions;
  /** The pieces of the table as text. */
  readonly table: TablePhrases;
  /** The small words of a typed move. */
  readonly notation: NotationWords;
  /** The sentences of `briefing`. */
  readonly briefing: BriefingPhrases;
  /** The clause for each reason of a plan. */
  readonly reasons: Reasons;
  /** The question for each part of `choices`, and any more exact one for a type of action: `build-station.from`. */
  readonly parts: Readonly<Record<Part, string>> & {
    readonly [K in `${ActionType<RulesetId>}.${Part}`]?: string;
  };
  /** The options of `choices` that have no name. */
  readonly options: OptionPhrases;
}

/** Any part of a phrasebook: any of its sections, and any of a section's entries. */
export type PartialPhrasebook = { readonly [Section in keyof Phrasebook]?: Partial<Phrasebook[Section]> };
