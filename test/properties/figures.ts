// The figures of the rulebooks, so that no property takes them from the code under test.
const BASE = {
  cardsPerDraw: 2,
  actionsPerTurn: 4,
  cubesPerColor: 24,
  maxStations: 6,
  handLimit: 7,
  losingOutbreak: 8,
  infectionRates: [2, 2, 2, 3, 3, 4, 4],
  eradication: true,
};
const HOT_ZONE = {
  cardsPerDraw: 2,
  actionsPerTurn: 4,
  cubesPerColor: 16,
  maxStations: 1,
  handLimit: 6,
  losingOutbreak: 4,
  infectionRates: [2, 2, 3, 4],
  eradication: false,
};

export const hasChallenge = ({ settings }, id) => settings.challenges?.includes(id) ?? false;

export const purpleCubes = (table) => (hasChallenge(table, 'mutation') ? 12 : 24);

export const drawOf = (table) => figuresOf(table).cardsPerDraw + Number(table.crisis === 'time-runs-out');

/** A table's figures, with those that its variant changes. */
export function figuresOf({ ruleset, settings: { variant } }) {
  return { ...((variant?.extends ?? ruleset) === 'hot-zone-north-america' ? HOT_ZONE : BASE), ...variant };
}

export function rateOf(table) {
  const { infectionRates } = figuresOf(table);
  return (
    infectionRates[table.epidemics + Number(table.removed.crises.includes('sanitation-breakdown'))] ??
    infectionRates.at(-1)
  );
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
