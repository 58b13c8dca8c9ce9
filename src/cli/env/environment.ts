import {
  advance,
  apply,
  createGame,
  decision,
  RulesError,
  type GameOptions,
  type GameState,
  type RulesetId,
} from 'pandemic-rules';
import { actionSpace, observationLayout, observe } from 'pandemic-rules/bots';

const LONGEST_LINE = 65_536;

/** The library checks each field, so none is trusted here. */
interface Request {
  op: unknown;
  ruleset?: RulesetId;
  options: GameOptions<RulesetId>;
  action: number;
}

/** One game at a time. A request that is refused leaves it as it was. */
export class Environment {
  #state: GameState<RulesetId> | undefined;

  answer(line: string): object {
    try {
      return { ok: true, ...this.#serve(readRequest(line)) };
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      return { ok: false, code: error.code, message: error.message };
    }
  }

  #serve({ op, ruleset, options, action }: Request): object {
    const state = this.#state;
    switch (op) {
      case 'layout':
        return layoutOf(ruleset ?? state?.ruleset ?? 'base');
      case 'reset':
        return this.#moveTo(createGame(options));
      case 'step':
        if (!state) throw new RulesError('invalid-argument', 'there is no game yet: send a reset');
        if (state.outcome) throw new RulesError('game-over', 'the game is over: send a reset');
        return this.#moveTo(apply(state, actionSpace(state).decode(state, action)));
      default:
        throw new RulesError('invalid-argument', 'expected an object whose op is layout, reset or step');
    }
  }

  /** Goes on to the next choice: a learner gains nothing from being asked to continue. */
  #moveTo(next: GameState<RulesetId>): object {
    const { state } = advance(next);
    this.#state = state;
    return {
      observation: [...observe(state)],
      legal: actionSpace(state).legal(state),
      reward: state.outcome?.result === 'won' ? 1 : 0,
      done: state.outcome !== null,
      decision: decision(state),
    };
  }
}

function layoutOf(ruleset: RulesetId): object {
  const { version, size, blocks } = actionSpace(ruleset);
  return { actions: { version, size, blocks }, observation: observationLayout(ruleset) };
}

function readRequest(line: string): Request {
  if (line.length > LONGEST_LINE)
    throw new RulesError('input-too-large', `a line holds at most ${LONGEST_LINE} characters`);
  try {
    // Trimming also takes off a byte order mark.
    return Object(JSON.parse(line.trim()));
  } catch (cause) {
    throw new RulesError('invalid-json', `the line is not JSON: ${String(cause)}`, { cause });
  }
}
