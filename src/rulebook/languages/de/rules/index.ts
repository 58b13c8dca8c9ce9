import type { Rules } from '../../../translation.js';
import { setup } from './setup.js';

export const rules: Rules = { ...setup };
