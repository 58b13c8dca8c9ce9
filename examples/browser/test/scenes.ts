import type { Action, Position } from '../src/game/types';

/** A position, and what to play in it. */
export type Scene = [Position, Action[]];

/** The actions of the base game, Hot Zone and On the Brink. */
export const SCENES: Scene[] = [
  [
    {
      players: [
        { role: 'operations-expert', hand: ['lima', 'cairo', 'tokyo', 'government-grant', 'airlift'] },
        { role: 'medic', hand: ['forecast', 'one-quiet-night'] },
      ],
      stations: ['atlanta', 'paris', 'essen', 'milan', 'london', 'madrid'],
      nextInfections: ['lagos', 'osaka', 'delhi', 'sydney', 'moscow', 'miami'],
    },
    [
      { type: 'operations-flight', to: 'lima', card: 'cairo' },
      { type: 'charter-flight', to: 'seoul' },
      { type: 'build-station', from: 'essen' },
      { type: 'government-grant', city: 'bogota', from: 'milan' },
      { type: 'airlift', pawn: 1, to: 'chennai' },
      { type: 'forecast' },
      { type: 'arrange-forecast', order: ['delhi', 'lagos', 'osaka', 'sydney', 'miami', 'moscow'] },
      { type: 'one-quiet-night' },
      { type: 'shuttle-flight', to: 'bogota' },
    ],
  ],
  [
    {
      players: [
        {
          role: 'contingency-planner',
          hand: ['paris', 'essen', 'milan', 'london', 'madrid', 'chicago', 'lima'],
        },
        { role: 'researcher', hand: ['tokyo', 'cairo'] },
      ],
      cubes: { atlanta: { blue: 1, red: 2 } },
      playerDiscard: ['resilient-population'],
      infectionDiscard: ['lagos', 'osaka'],
    },
    [
      { type: 'share-knowledge', card: 'cairo', giver: 1, taker: 0 },
      { type: 'discard', card: 'lima' },
      { type: 'discover-cure', color: 'blue', cards: ['essen', 'london', 'madrid', 'milan', 'paris'] },
      { type: 'treat', color: 'red' },
      { type: 'store-event', card: 'resilient-population' },
      { type: 'continue' },
      { type: 'resilient-population', city: 'osaka' },
    ],
  ],
  [
    {
      ruleset: 'hot-zone-north-america',
      players: [
        { role: 'dispatcher', hand: ['denver', 'borrowed-time', 'remote-treatment'] },
        { role: 'generalist' },
      ],
      cubes: { havana: { yellow: 3 }, boston: { blue: 1 } },
      nextPlayerCards: ['planes-grounded', 'logistics-failure'],
    },
    [
      { type: 'direct-flight', to: 'denver' },
      { type: 'drive', to: 'miami', pawn: 1 },
      { type: 'dispatch', pawn: 1, to: 'denver' },
      { type: 'borrowed-time' },
      {
        type: 'remote-treatment',
        cubes: [
          { city: 'havana', color: 'yellow' },
          { city: 'havana', color: 'yellow' },
        ],
      },
      { type: 'pass' },
      { type: 'resolve-crisis', card: 'logistics-failure' },
    ],
  ],
  [
    {
      ruleset: 'on-the-brink',
      challenges: ['mutation'],
      players: [
        {
          role: 'field-operative',
          hand: ['paris', 'essen', 'milan', 'rapid-vaccine-deployment'],
          samples: { blue: 2, red: 1 },
        },
        { role: 'archivist', hand: ['mobile-hospital', 'new-assignment', 'commercial-travel-ban', 'lima'] },
        { role: 'scientist', hand: ['special-orders', 're-examined-research'] },
        { role: 'generalist' },
        { role: 'researcher' },
      ],
      variant: { actionsPerTurn: 6 },
      cubes: { atlanta: { blue: 3 }, chicago: { blue: 2 }, miami: { yellow: 1, purple: 2 } },
      playerDiscard: ['miami', 'tokyo'],
    },
    [
      { type: 'return-sample', color: 'red' },
      { type: 'take-sample', color: 'blue' },
      { type: 'discover-cure', color: 'blue', cards: ['essen', 'milan', 'paris'], samples: true },
      {
        type: 'rapid-vaccine-deployment',
        cubes: [
          { city: 'atlanta', color: 'blue' },
          { city: 'chicago', color: 'blue' },
        ],
      },
      { type: 'commercial-travel-ban' },
      { type: 'special-orders', pawn: 1 },
      { type: 'drive', to: 'miami', pawn: 1 },
      { type: 'mobile-hospital' },
      { type: 'drive', to: 'miami' },
      { type: 'remove-cube', color: 'purple' },
      { type: 're-examined-research', player: 4, card: 'tokyo' },
      { type: 'new-assignment', player: 0, role: 'epidemiologist' },
      { type: 'collect-card', card: 'lima', giver: 1 },
    ],
  ],
  [
    {
      ruleset: 'on-the-brink',
      players: [{ role: 'archivist' }, { role: 'medic' }],
      playerDiscard: ['atlanta'],
    },
    [{ type: 'recover-card' }],
  ],
];
