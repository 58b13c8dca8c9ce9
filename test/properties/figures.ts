// The figures of the rulebooks, so that no property takes them from the code under test.
const BASE = {
  actionsPerTurn: 4,
  cubesPerColor: 24,
  maxStations: 6,
  handLimit: 7,
  losingOutbreak: 8,
  infectionRates: [2, 2, 2, 3, 3, 4, 4],
  eradication: true,
};
const HOT_ZONE = {
  actionsPerTurn: 4,
  cubesPerColor: 16,
  maxStations: 1,
  handLimit: 6,
  losingOutbreak: 4,
  infectionRates: [2, 2, 3, 4],
  eradication: false,
};

export const PURPLE_CUBES = 12;

/** A table's figures, with those that its variant changes. */
export function figuresOf({ ruleset, settings: { variant } }) {
  return { ...((variant?.extends ?? ruleset) === 'hot-zone-north-america' ? HOT_ZONE : BASE), ...variant };
}

export function rateOf(table) {
  const { infectionRates } = figuresOf(table);
  return infectionRates[table.epidemics] ?? infectionRates.at(-1);
}

export function limitOf(table, { role }) {
  return (
    figuresOf(table).handLimit + Number(role === 'archivist') - Number(table.crisis === 'limited-options')
  );
}

/** Whether a lasting strain card is in force against a color, at a table that is not inside an epidemic. */
export function strikes({ strain }, card, color) {
  return strain?.color === color && strain.cards.includes(card);
}
