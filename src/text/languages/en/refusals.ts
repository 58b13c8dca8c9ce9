import { MESSAGES } from '../../../engine/messages.js';
import type { RefusalCode } from '../../../model/refusal.js';
import type { RefusalContext, Refusals } from '../../phrasebook/phrasebook.js';

const message = (_: unknown, { english }: RefusalContext): string => english();

/** The engine's own message for each code, so that English is written once. */
export function fromEngine<Code extends string>(codes: readonly Code[]): Record<Code, typeof message> {
  return Object.fromEntries(codes.map((code) => [code, message])) as Record<Code, typeof message>;
}

function everyRefusal(): Refusals {
  return {
    ...fromEngine(Object.keys(MESSAGES) as RefusalCode[]),
    // The message speaks of the role, so a player's name cannot stand in for it.
    'role-taken': ({ player, role }, { english }) =>
      player.kind === 'person' ? `${player} is already the ${role}` : english(),
  };
}

export const refusals: Refusals = /* @__PURE__ */ everyRefusal();
