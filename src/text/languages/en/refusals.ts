import { MESSAGES } from '../../../engine/messages.js';
import type { RefusalContext, Refusals } from '../../phrasebook.js';

function everyMessage(): Refusals {
  const message = (_: unknown, { english }: RefusalContext): string => english();
  const entries = Object.keys(MESSAGES).map((code) => [code, message]);
  return Object.fromEntries(entries);
}

/** The engine's own messages, so that English is written once. */
export const refusals: Refusals = /* @__PURE__ */ everyMessage();
