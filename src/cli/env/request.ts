// Reading a request. Only its keys are checked here: the library checks their values.
import { InvalidInputError, RulesError } from 'pandemic-rules';

/** Room for a batch whose games each bring their own board, or their actions so far. */
export const LONGEST_LINE = 16_000_000;

const KEYS = {
  layout: ['ruleset', 'options'],
  reset: ['options'],
  step: ['action'],
  render: ['format', 'lang'],
  plan: ['effort'],
  'reset-batch': ['options', 'seeds'],
  'step-batch': ['actions'],
  'render-batch': ['format', 'lang'],
  'plan-batch': ['effort'],
} as const;

type Op = keyof typeof KEYS;

export type Request = { readonly op: Op } & { readonly [Key in (typeof KEYS)[Op][number]]?: unknown };

export function readRequest(line: string): Request {
  const request = Object(parseLine(line));
  if (typeof request.op !== 'string' || !Object.hasOwn(KEYS, request.op))
    throw invalid('op', `expected one of ${Object.keys(KEYS).join(', ')}`);
  refuseOtherKeys(request, ['op', ...KEYS[request.op as Op]]);
  return request;
}

export function refuseOtherKeys(value: object, keys: readonly string[]): void {
  const stray = Object.keys(value).find((key) => !keys.includes(key));
  if (stray !== undefined)
    throw invalid(stray.slice(0, 40), `is not a key here; expected ${keys.join(', ')}`);
}

export function invalid(path: string, problem: string): InvalidInputError {
  return new InvalidInputError('invalid-argument', path, problem);
}

function parseLine(line: string): unknown {
  if (line.length > LONGEST_LINE)
    throw new RulesError('input-too-large', `a line holds at most ${LONGEST_LINE} characters`);
  try {
    // Trimming also takes off a byte order mark.
    return JSON.parse(line.trim());
  } catch (cause) {
    throw new RulesError('invalid-json', `the line is not JSON: ${String(cause)}`, { cause });
  }
}
