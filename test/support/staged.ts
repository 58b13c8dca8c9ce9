// Situations of On the Brink that random positions seldom hold.
const black = ['algiers', 'baghdad', 'delhi', 'moscow'];

export const STAGED_BRINK = [
  {
    players: [
      { role: 'field-operative', hand: black, samples: { black: 3, red: 1 } },
      { role: 'scientist', hand: ['rapid-vaccine-deployment', 'new-assignment'] },
    ],
    cubes: {
      cairo: { black: 3 },
      istanbul: { black: 2 },
      delhi: { black: 1 },
      karachi: { black: 1 },
      lima: { black: 1 },
    },
  },
  {
    challenges: ['mutation'],
    players: [
      { role: 'scientist', hand: ['lima', 'paris', 'tokyo', 'cairo'] },
      { role: 'containment-specialist', hand: ['remote-treatment'] },
    ],
    diseases: { blue: 'eradicated', yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
    cubes: { atlanta: { purple: 1 } },
  },
  {
    players: [
      { role: 'containment-specialist', hand: ['mobile-hospital', 'special-orders'] },
      { role: 'medic' },
    ],
    cubes: Object.fromEntries(
      ['atlanta', 'chicago', 'miami', 'washington'].map((city) => [city, { blue: 2, red: 1 }]),
    ),
    turn: { mobileHospital: true },
  },
  {
    challenges: ['virulent-strain'],
    players: [{ role: 'troubleshooter' }, { role: 'archivist' }],
    strain: { color: 'red', cards: ['rate-effect'] },
    diseases: { red: 'eradicated' },
    infectionDiscard: ['tokyo', 'osaka'],
    nextPlayerCards: ['hidden-pocket'],
  },
].map((position) => ({ ruleset: 'on-the-brink', ...position }));
