import type { Refusal, RefusalCode } from './refusal.js';
import type { RuleId } from './rule-ids.js';

/** The kinds of input that can be refused. */
export type InputErrorCode =
  | 'invalid-options'
  | 'invalid-position'
  | 'invalid-state'
  | 'invalid-table'
  | 'invalid-action'
  | 'invalid-record'
  | 'invalid-variant'
  | 'invalid-journal'
  | 'impossible-card'
  | 'invalid-move'
  | 'invalid-argument'
  | 'invalid-json'
  | 'input-too-large'
  | 'upgrade-required';

/** The `code` of any error of this library. Later releases may add codes. */
export type ErrorCode = RefusalCode | InputErrorCode | 'illegal-bot-action';

/** Every error that this library throws. */
export class RulesError extends Error {
  /** The name of the class. */
  override readonly name: string = 'RulesError';
  /** Stable, unlike the message: branch on this. */
  readonly code: ErrorCode;

  /** Makes an error with a code and an English message. */
  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** An action that the rules refuse. It carries what `check` returns. */
export class IllegalActionError extends RulesError {
  /** The name of the class. */
  override readonly name: string = 'IllegalActionError';
  /** Why the action was refused. */
  declare readonly code: RefusalCode;
  /** The rule behind the refusal. */
  readonly rule: RuleId;
  /** The facts of the case. */
  readonly params: Refusal['params'];
  /** The whole refusal, whose `code` narrows its `params`, and which a `Language` can put into words. */
  readonly refusal: Refusal;

  /** Wraps what `check` returned. */
  constructor(refusal: Refusal) {
    super(refusal.code, refusal.message);
    this.rule = refusal.rule;
    this.params = refusal.params;
    this.refusal = refusal;
  }
}

/** Options, a position, a save or another argument that cannot be used. The message gives path and cause. */
export class InvalidInputError extends RulesError {
  /** The name of the class. */
  override readonly name: string = 'InvalidInputError';
  /** What kind of input it was, or what kept it from being read. */
  declare readonly code: InputErrorCode;
  /** Where the fault is, as in `players.0.hand.2`. Empty for the input as a whole. */
  readonly path: string;

  /** Makes an error whose message is the path and then the problem. */
  constructor(code: InputErrorCode, path: string, problem: string, options?: { cause?: unknown }) {
    super(code, path ? `${path}: ${problem}` : problem, options);
    this.path = path;
  }
}
