import type { Disputes } from '../../translation.js';

export const disputes: Disputes = {};
