import { seedSchema } from '../parsers/settings.js';
import { conform } from '../schema/schema.js';

/** Refuses what `createGame` would refuse as a seed. A search's numeric seeds skip the schema, for speed. */
export function checkSeed(seed: string | number): string | number {
  return Number.isFinite(seed) ? seed : conform(seedSchema(), seed, 'invalid-argument', ['seed']);
}
