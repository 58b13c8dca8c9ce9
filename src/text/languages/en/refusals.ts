import { MESSAGES } from '../../../engine/messages.js';
import type { Reason } from '../../../model/refusal.js';
import { sayRefusal } from '../../entry.js';

export const refusal = (reason: Reason): string => sayRefusal(MESSAGES, reason);
