import { remove } from '../../model/collections.js';
import { colorOf } from '../../model/ruleset.js';
import { CITY, FLAG, orNull } from '../../model/shape.js';
import type { AnyTable } from '../../model/wide.js';
import { infect } from '../../rules/board/outbreak.js';
import type { Card } from '../../rules/card.js';
import { drawBottomCity } from '../../rules/decks/infection-deck.js';
import { afterCityCard } from '../../rules/turn/infect.js';

const ID = 'patient-zero';

/** Ongoing: the bottom infection card is set aside, and its city gains one cube before each turn's Infect Cities. */
export const patientZero: Card = {
  tableState: { patientZero: orNull(CITY) },
  turnState: { patientInfected: FLAG },
  infectionCards: ({ patientZero: id }) => (id ? [{ path: 'patientZero', id }] : []),
  inForce: ({ patientZero: city }) => (city ? { city } : undefined),
  allows: () => ({ eradicatedCubes: true }),
  *faults({ table }) {
    if (table.patientZero && table.crisis !== ID) yield ['patientZero', `takes "${ID}" as the crisis`];
  },
  crisis: {
    rule: `emergency.${ID}`,
    lasts: 'ongoing',
    resolve(play) {
      const { table, rules, log } = play;
      const city = drawBottomCity(play);
      if (!city) return;
      remove(table.infectionDiscard, city);
      table.patientZero = city;
      log?.push({ type: 'infection-card-set-aside', city });
      afterCityCard(play, city, { color: colorOf(rules, city), cubes: 0, cause: ID }, []);
    },
    end({ table, log }) {
      const city = table.patientZero;
      if (!city) return;
      table.patientZero = null;
      table.infectionDiscard.push(city);
      log?.push({ type: 'infection-card-returned', city });
    },
  },
  precedesInfection(play) {
    const { table, rules } = play;
    const city = table.patientZero;
    if (!city || !isPatientDue(table)) return false;
    table.turn.patientInfected = true;
    infect(play, [city], { color: colorOf(rules, city), cubes: 1, cause: ID, despiteEradication: true });
    return true;
  },
};

/** Whether Patient Zero's cube comes before this turn's next infection card. */
export function isPatientDue({ patientZero, turn }: Pick<AnyTable, 'patientZero' | 'turn'>): boolean {
  return Boolean(patientZero) && !turn.patientInfected && turn.infected === 0;
}
