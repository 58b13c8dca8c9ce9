import type { Phrases } from '../../translation.js';

export const phrases: Phrases = {};
