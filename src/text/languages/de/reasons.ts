import type { Reasons } from '../../phrasebook/phrasebook.js';
import { colored, cubes, dem } from './grammar.js';

export const reasons: Partial<Reasons> = {
  win: () => 'gewinnt das Spiel',
  cure: ({ color }) => `heilt die ${colored(color, 'e', 'Krankheit')}`,
  eradicate: ({ color }) => `rottet die ${colored(color, 'e', 'Krankheit')} aus`,
  'prevent-outbreak': ({ city }) => `verhindert einen Ausbruch in ${city}`,
  'gather-card': ({ player, color, count }) =>
    `bringt ${dem(player)} die ${count}. ${colored(color, 'e', 'Karte')}`,
  'remove-cubes': ({ color, count }) => `entfernt ${cubes(count, color)}`,
  'build-station': ({ city }) => `bringt eine Forschungsstation nach ${city}`,
  'prepare-share': ({ city }) => `bereitet eine Kartenübergabe in ${city} vor`,
  'approach-station': ({ color }) =>
    `bringt die Karten für das ${colored(color, 'e', 'Heilmittel')} näher an eine Forschungsstation`,
  'approach-cubes': ({ city }) => `führt näher an die Würfel in ${city}`,
  'ease-infections': () => 'mildert die nächsten Infektionen',
  quarantine: ({ city }) => `stellt ${city} unter Quarantäne`,
  'advance-research': () => 'bringt die Forschung im Labor voran',
  'collect-vaccine': () => 'holt Impfstoff ab',
};
