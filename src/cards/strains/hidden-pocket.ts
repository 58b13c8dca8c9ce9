import { cityInfo } from '../../model/ruleset.js';
import { infectEach } from '../../rules/board/outbreak.js';
import { isGuarded, shieldOf } from '../../rules/board/shield.js';
import type { Card } from '../../rules/card.js';
import { isEradicated } from '../../rules/table.js';
import { once } from './strain.js';

/** An eradicated strain comes back as cured, with a cube in each of its cities in the infection discard. */
export const hiddenPocket: Card = once('hidden-pocket', (play, color) => {
  const { table, rules, log } = play;
  if (!isEradicated(table, color)) return;
  const cities = rules.cities.filter(
    (city) => cityInfo(rules, city).color === color && table.infectionDiscard.includes(city),
  );
  table.diseases[color] = 'cured';
  const returns = cities.some((city) => !shieldOf(play, city, color) && !isGuarded(play, city));
  if (returns) log?.push({ type: 'disease-returned', color, rule: 'strain.hidden-pocket' });
  infectEach(play, cities, { color, cubes: 1, cause: 'hidden-pocket' });
  if (!returns) table.diseases[color] = 'eradicated';
});
