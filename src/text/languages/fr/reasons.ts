import type { Reasons } from '../../phrasebook/phrasebook.js';
import { au, bleu, bleue, cubes, de, à } from './grammar.js';

export const reasons: Partial<Reasons> = {
  win: () => 'gagne la partie',
  cure: ({ color }) => `découvre le remède ${bleu(color)}`,
  eradicate: ({ color }) => `éradique la maladie ${bleue(color)}`,
  'prevent-outbreak': ({ city }) => `évite une éclosion ${à(city)}`,
  'gather-card': ({ player, color, count }) =>
    `apporte ${au(player)} sa ${count}${count === 1 ? 're' : 'e'} carte ${bleue(color)}`,
  'remove-cubes': ({ color, count }) => `retire ${cubes(count, color)}`,
  'build-station': ({ city }) => `place une station de recherche ${à(city)}`,
  'prepare-share': ({ city }) => `prépare un partage de connaissances ${à(city)}`,
  'approach-station': ({ color }) =>
    `rapproche d’une station de recherche les cartes du remède ${bleu(color)}`,
  'approach-cubes': ({ city }) => `se rapproche des cubes ${de(city)}`,
  'ease-infections': () => 'atténue les prochaines propagations',
  quarantine: ({ city }) => `met ${city} en quarantaine`,
  'advance-research': () => 'fait avancer la recherche au laboratoire',
  'collect-vaccine': () => 'prend des doses de vaccin',
};
