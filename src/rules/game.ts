// What a rule is given to read, and to edit.
import type { AnyRuleset } from '../model/ruleset.js';
import type { PlayerPile } from '../model/state.js';
import type { Variant } from '../model/variant.js';
import type {
  AnyActionType,
  AnyChallenge,
  AnyCrisis,
  AnyEffect,
  AnyInfectionCard,
  AnyRole,
  AnyTable,
} from '../model/wide.js';
import type { AnyActionRule, Waiting } from './action-rule.js';
import type { CubeRows } from './board/cube-rows.js';
import type { Card, CrisisRule, Hooks, Powers } from './card.js';
import type { Chance } from './chance.js';

/** A ruleset compiled with its challenges and its variant: the game's data, and the modules of the cards that are in it. */
export interface Rules extends AnyRuleset {
  /** The data alone, as plain JSON. */
  readonly data: AnyRuleset;
  readonly variant: Variant | undefined;
  readonly chosenChallenges: readonly AnyChallenge[];
  readonly tableState: Card['tableState'];
  readonly turnState: Card['turnState'];
  readonly cubeRows: CubeRows;
  readonly actionRules: Readonly<Record<AnyActionType, AnyActionRule>>;
  /** For each decision, the actions other than events that are allowed at it, in listing order. */
  readonly answers: Readonly<Record<Waiting, readonly AnyActionRule[]>>;
  readonly powers: Readonly<Record<AnyRole, Powers>>;
  readonly crisisRules: Readonly<Record<AnyCrisis, CrisisRule>>;
  readonly specialInfections: { readonly [C in AnyInfectionCard]?: Card['infect'] };
  /** For each question, the answer of every card that has one. */
  readonly hooks: { readonly [H in keyof Hooks]: readonly Hooks[H][] };
}

/** A game for reading. */
export interface Game {
  readonly table: AnyTable;
  readonly rules: Rules;
}

/** A game for a rule to edit. A rule copies any list that it takes from an action or puts into an effect. */
export interface Play extends Game {
  readonly table: EditableTable;
  readonly chance: Chance;
  /** Absent when nobody asked for effects: `log?.push(…)` then does not even build one. */
  readonly log: AnyEffect[] | undefined;
}

/** Makes the fields of `T` assignable and its lists editable. An optional list, and whatever lies deeper, is replaced. */
type Editable<T> = { -readonly [K in keyof T]: T[K] extends readonly (infer Item)[] ? Item[] : T[K] };

type Opened =
  'players' | 'turn' | 'cubes' | 'supply' | 'diseases' | 'playerPiles' | 'infectionLayers' | 'removed';

/** A table that a rule may edit. Its readonly parts, such as a city's row of cubes, are shared between copies. */
export interface EditableTable extends Editable<Omit<AnyTable, Opened>> {
  players: Editable<AnyTable['players'][number]>[];
  turn: Editable<AnyTable['turn']>;
  cubes: Editable<AnyTable['cubes']>;
  supply: Editable<AnyTable['supply']>;
  diseases: Editable<AnyTable['diseases']>;
  playerPiles: Editable<PlayerPile>[];
  infectionLayers: AnyInfectionCard[][];
  removed: Editable<AnyTable['removed']>;
}
