// What In the Lab and State of Emergency add to a generated position.
import fc from 'fast-check';

export function expansionSketch(rules) {
  const city = fc.constantFrom(...rules.cities);
  const color = fc.constantFrom(...rules.colors);
  return fc.record({
    samples: fc.array(
      fc.tuple(fc.constantFrom('sample-1', 'sample-2', 'centrifuge', 'separator', 'growth'), color),
      { maxLength: 6 },
    ),
    disease: color,
    progress: fc.nat(3),
    cdcCards: fc.array(city, { maxLength: 8, size: 'max' }),
    markers: fc.array(fc.tuple(city, fc.constantFrom(1, 2)), { maxLength: 5, size: 'max' }),
    delayed: fc.subarray(['containment-failure', 'widespread-panic']),
    factories: fc.array(fc.tuple(city, fc.nat(5)), { maxLength: 2 }),
    doses: fc.nat(2),
    bonus: fc.constantFrom(...rules.colors.filter((each) => each !== 'purple')),
  });
}

const has = (rules, action) => rules.actions.includes(action);

/** The position with as many of the sketch's wishes as it has room for. */
export function withExpansions(position, sketch, rules) {
  if (!sketch) return position;
  const { players, nextPlayerCards } = position;
  const placed = [...players.flatMap(({ hand }) => hand), ...nextPlayerCards];
  const onSpots = Object.keys(position.cubes)
    .slice(0, 2)
    .map((city) => [city, 1]);
  const cdcCards = position.playerDeckSize
    ? []
    : [...new Set(sketch.cdcCards)].filter((card) => !placed.includes(card));
  return {
    ...position,
    ...(has(rules, 'process') && { lab: labOf(position, sketch, rules) }),
    ...(has(rules, 'cdc-draw') && { cdc: { hand: cdcCards } }),
    ...(has(rules, 'quarantine') && {
      quarantines: Object.fromEntries([...sketch.markers, ...onSpots].slice(0, 4)),
    }),
    ...(rules.crises.includes('widespread-panic') && {
      delayed: sketch.delayed.filter((card) => !placed.includes(card)),
    }),
    ...(has(rules, 'build-factory') && superbugOf(position, sketch, rules)),
  };
}

/** Cubes in the dishes and, for an uncured usual disease, a line that is tied, full or tested too. */
function labOf({ cubes, diseases }, { samples, disease, progress }, rules) {
  const onBoard = (color) => Object.values(cubes).reduce((total, row) => total + (row[color] ?? 0), 0);
  const hasRoom = (color) => onBoard(color) + 11 <= (rules.extraColors[color] ?? rules.cubesPerColor);
  const dishes = {};
  for (const [dish, color] of samples.filter(([, color]) => hasRoom(color)))
    dishes[dish] = { ...dishes[dish], [color]: (dishes[dish]?.[color] ?? 0) + 1 };
  if (progress === 0 || disease === 'purple' || diseases[disease] !== 'active' || !hasRoom(disease))
    return { dishes };
  const upper = { card: disease, color: disease, cubes: { [disease]: progress + 1 }, tested: progress === 3 };
  return { dishes, lines: { upper } };
}

function superbugOf({ players, diseases, stations }, { factories, doses, bonus }, rules) {
  const holding = players.map((player, seat) =>
    seat === 0 ? { ...player, hand: [...player.hand, `bonus-${bonus}-2`] } : player,
  );
  if (diseases.purple === 'active') return { players: holding };
  return {
    players: holding.map((player) => ({ ...player, doses })),
    factories: Object.fromEntries(factories.slice(0, rules.maxStations - stations.length)),
  };
}
