import { lower } from '../../phrasebook/intl.js';
import type { Reasons } from '../../phrasebook/phrasebook.js';
import { cubes, disease, the } from './grammar.js';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];

export const reasons: Reasons = {
  win: () => 'wins the game',
  cure: ({ color }) => `cures ${disease(color)}`,
  eradicate: ({ color }) => `eradicates ${disease(color)}`,
  'prevent-outbreak': ({ city }) => `keeps ${city} from breaking out`,
  'gather-card': ({ player, color, count }) =>
    `brings the ${ORDINALS[count - 1] ?? `${count}th`} ${lower(color)} card to ${the(player)}`,
  'remove-cubes': ({ color, count }) => `removes ${cubes(count, color)}`,
  'build-station': ({ city }) => `puts a research station in ${city}`,
  'prepare-share': ({ city }) => `prepares to share a card in ${city}`,
  'approach-station': ({ color }) =>
    `carries the cards for the ${lower(color)} cure toward a research station`,
  'approach-cubes': ({ city }) => `heads for the cubes in ${city}`,
  'ease-infections': () => 'eases the coming infections',
  quarantine: ({ city }) => `quarantines ${city}`,
  'advance-research': () => 'advances the research in the lab',
  'collect-vaccine': () => 'collects vaccine',
};
