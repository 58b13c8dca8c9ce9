import { shapeFault } from '../engine/action-shape.js';
import { messageOf } from '../engine/messages.js';
import { InvalidInputError } from '../model/errors.js';
import type { AnyAction } from '../model/wide.js';
import { RULESETS } from '../games/lookup.js';
import type { Rules } from '../rules/game.js';

let everyId: Rules | undefined;

/** Refuses a value that is no action in any game. One that is merely illegal still has words. */
export function requireAction(action: AnyAction, seats: number): void {
  everyId ??= {
    ...RULESETS[0]!,
    actionRules: Object.assign({}, ...RULESETS.map((rules) => rules.actionRules)),
    actions: RULESETS.flatMap((ruleset) => ruleset.actions),
    cities: RULESETS.flatMap((ruleset) => ruleset.cities),
    colors: RULESETS.flatMap((ruleset) => ruleset.colors),
    events: RULESETS.flatMap((ruleset) => ruleset.events),
    crises: RULESETS.flatMap((ruleset) => ruleset.crises),
  };
  const fault = shapeFault(action, everyId, seats);
  if (fault) throw new InvalidInputError('invalid-action', '', messageOf(fault));
}
