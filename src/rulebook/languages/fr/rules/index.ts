import type { Rules } from '../../../translation.js';

export const rules: Rules = {};
