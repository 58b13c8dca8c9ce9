import { requireLegal } from '../../engine/check.js';
import { gameOf, rulesFrom } from '../../engine/guard.js';
import type { RulesetSource } from '../../engine/readers.js';
import type { Action } from '../../model/action.js';
import { distinct, memo } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { Table } from '../../model/state.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import type { Game, Rules } from '../../rules/game.js';
import { listActions } from '../../rules/referee.js';
import { cleared, ENCODING_VERSION, type LayoutBlock } from './layout.js';
import { numberingOf } from './numbering.js';

/** Where a learner stands within an action, and where a result goes. */
export interface EncodingOptions<Values> {
  /** The steps taken so far of an action that is not yet whole. The default is none. */
  readonly taken?: readonly number[] | undefined;
  /** An array of the right length to fill and return, in place of a new one. */
  readonly into?: Values | undefined;
}

/**
 * A fixed numbering of a game's actions, for reinforcement learning. Indices are relative to the table. An action
 * with too many forms to number is taken in steps, each an index; the base game and Hot Zone have none without a variant.
 */
export interface ActionSpace<R extends GameId = 'base'> {
  /** While this stays the same, so does the meaning of every index. */
  readonly version: number;
  /** Indices run from 0 to `size - 1`. */
  readonly size: number;
  /** What each index stands for: a block for each type of action, and one for each field that is a later step. */
  readonly blocks: readonly LayoutBlock[];
  /**
   * The indices that make up a legal action, in order. Most actions have one.
   * @throws {@link pandemic-rules!IllegalActionError} for any other.
   */
  steps(table: Table<R>, action: Action<R>): number[];
  /**
   * The index of a legal action that takes one step.
   * @throws {@link pandemic-rules!RulesError} for any other.
   */
  encode(table: Table<R>, action: Action<R>): number;
  /** Whether an action is whole once this index is taken. */
  isLastStep(index: number): boolean;
  /**
   * The action at a legal index, or of all its steps, as `legalActions` lists it.
   * @throws {@link pandemic-rules!InvalidInputError} for any other.
   */
  decode(table: Table<R>, index: number | readonly number[]): Action<R>;
  /**
   * The indices that can be taken next, in rising order. Each leads to a legal action.
   * @throws {@link pandemic-rules!InvalidInputError} if no legal action goes on from `taken`.
   */
  legal(table: Table<R>, options?: Pick<EncodingOptions<never>, 'taken'>): number[];
  /** For each index, 1 if it is among those of `legal` and 0 if not. */
  mask(table: Table<R>, options?: EncodingOptions<Uint8Array>): Uint8Array;
}

/** The action space of a table's game, with its challenges and its variant; or of a box, named by its id. */
export function actionSpace<R extends GameId>(ruleset: RulesetSource<R>): ActionSpace<R>;
export function actionSpace(ruleset: unknown): ActionSpace<RulesetId> {
  return spaceOf(rulesFrom(ruleset));
}

const spaceOf = /* @__PURE__ */ memo((rules: Rules): ActionSpace<RulesetId> => {
  const numbering = numberingOf(rules);
  const { size, blocks } = numbering;

  const steps = (table: AnyTable, action: AnyAction): number[] =>
    numbering.steps(table, requireLegal(ownGame(rules, table), action));

  /** Looking among the legal actions leaves no second mapping to drift apart from the first. */
  function* beginningWith(
    table: AnyTable,
    taken: readonly number[],
  ): Generator<[AnyAction, number | undefined]> {
    const actions = listActions(ownGame(rules, table));
    const firstSteps = numbering.firstSteps(table, actions);
    for (const action of actions.filter((_, at) => firstSteps[at] === taken[0])) {
      const all = numbering.steps(table, action);
      if (taken.every((index, at) => index === all[at])) yield [action, all[taken.length]];
    }
  }

  function nextSteps(table: AnyTable, given: unknown): number[] {
    const taken = given === undefined ? [] : numbering.readSteps(given, 'taken');
    if (taken.length === 0) return numbering.firstSteps(table, listActions(ownGame(rules, table)));
    const next = [...beginningWith(table, taken)].flatMap(([, index]) => index ?? []);
    if (next.length > 0) return next;
    throw new InvalidInputError(
      'invalid-argument',
      'taken',
      `no legal action goes on from ${describe(taken)}`,
    );
  }

  function describe(taken: readonly number[]): string {
    return `${taken.join(', ')} (${blocks.findLast(({ offset }) => offset <= taken[0]!)?.name ?? 'no step'})`;
  }

  return Object.freeze<ActionSpace<RulesetId>>({
    version: ENCODING_VERSION,
    size,
    blocks,
    steps,
    encode(table, action) {
      const all = steps(table, action);
      if (all.length === 1) return all[0]!;
      throw new InvalidInputError(
        'invalid-argument',
        'action',
        `this ${action.type} takes ${all.length} indices, which steps gives`,
      );
    },
    isLastStep: (index) => numbering.isLastStep(numbering.readIndex(index, 'index')),
    decode(table, index) {
      ownGame(rules, table);
      const taken = Array.isArray(index)
        ? numbering.readSteps(index, 'index')
        : [numbering.readIndex(index, 'index')];
      const [[action, next] = []] = beginningWith(table, taken);
      if (action && next === undefined) return action;
      const problem = action
        ? 'only begins an action: pass it as taken to find the next step'
        : 'is not legal now';
      throw new InvalidInputError('invalid-argument', 'index', `${describe(taken)} ${problem}`);
    },
    legal: (table, options) => distinct(nextSteps(table, options?.taken)).sort((a, b) => a - b),
    mask(table, options) {
      const next = nextSteps(table, options?.taken);
      const mask = cleared(options?.into, Uint8Array, size);
      for (const index of next) mask[index] = 1;
      return mask;
    },
  });
});

/** Refuses a table whose actions this game's space would misnumber. */
function ownGame(rules: Rules, table: AnyTable): Game {
  const game = gameOf(table);
  if (game.rules === rules || identityOf(game.rules).text === identityOf(rules).text) return game;
  const other =
    table.ruleset === rules.id ? ' with other settings: make one from this table' : `, not ${table.ruleset}`;
  throw new InvalidInputError('invalid-argument', 'ruleset', `this action space is for ${rules.id}${other}`);
}

/** One variant is compiled anew for each save that is opened. */
const identityOf = /* @__PURE__ */ memo(
  ({ id, variant, actions, chosenExpansions, chosenChallenges }: Rules) => ({
    text: JSON.stringify([id, variant, actions, chosenExpansions, chosenChallenges]),
  }),
);
