import * as v from 'valibot';
import { seedSchema } from '../../parsers/settings.js';
import { conform, oneOf, sparse, whole } from '../../schema/schema.js';
import { Seats } from '../compact/numbers.js';
import { type Budget, BUDGETS, EFFORTS, type PlannerEffort } from './efforts.js';

/** The options of `plannerBot`. */
export interface PlannerOptions {
  /** How hard to think. The default is `medium`. */
  readonly effort?: PlannerEffort;
  /** Makes it one teammate: it sends only this seat's actions, and never counts on spending another's event. */
  readonly seat?: number;
}

/** The options of `bestPlans` and `reviewGame`. */
export interface AdviceOptions {
  /** The most plans or turns to return. The default is 3. */
  readonly top?: number;
  /** Seeds the sampled cards. The default is 0. */
  readonly seed?: string | number;
  /** How hard to think. The default is `medium`. */
  readonly effort?: PlannerEffort;
}

const MOST_TOP = 1000;

function effortSchema(): v.GenericSchema<unknown, PlannerEffort | undefined> {
  return v.optional(oneOf(EFFORTS, 'an effort'));
}

export function readPlannerOptions(options: unknown): { budget: Budget; seat: number | undefined } {
  const schema = sparse({ effort: effortSchema(), seat: v.optional(whole(0, Seats.Most - 1)) });
  const { effort = 'medium', seat } = conform(schema, options, 'invalid-argument', ['options']);
  return { budget: BUDGETS[effort], seat };
}

export function readAdviceOptions(options: unknown): { budget: Budget; top: number; seed: string } {
  const schema = sparse({
    effort: effortSchema(),
    top: v.optional(whole(1, MOST_TOP)),
    seed: v.optional(seedSchema()),
  });
  const { effort = 'medium', top = 3, seed = 0 } = conform(schema, options, 'invalid-argument', ['options']);
  return { budget: BUDGETS[effort], top, seed: String(seed) };
}
