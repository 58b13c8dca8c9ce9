import type { Scene } from './scenes';

const CDC_ACTS = { phase: 'infect', infectSteps: 0, cdcActions: 3 } as const;

/** The actions of In the Lab and State of Emergency. */
export const EXPANSION_SCENES: Scene[] = [
  [
    {
      ruleset: 'in-the-lab',
      challenges: ['lab'],
      variant: { actionsPerTurn: 8 },
      players: [
        { role: 'field-director', hand: ['paris', 'essen', 'new-assignment', 'government-grant'] },
        { role: 'scientist', hand: ['improved-sanitation', 'infection-zone-ban', 'sequencing-breakthrough'] },
      ],
      cubes: { atlanta: { blue: 2 }, chicago: { blue: 3 } },
      lab: { lines: { upper: { card: 'blue' } } },
    },
    [
      { type: 'treat', color: 'blue', city: 'chicago', dish: 'sample-1' },
      { type: 'characterize', line: 'upper', color: 'blue', card: 'paris' },
      { type: 'process', from: 'sample-1', to: 'centrifuge', color: 'blue' },
      { type: 'process', from: 'centrifuge', to: 'upper' },
      { type: 'test', line: 'upper', card: 'essen', city: 'atlanta' },
      { type: 'sequence' },
      { type: 'place-sequence' },
      { type: 'government-grant', city: 'lima' },
      { type: 'decline' },
      { type: 'field-drive', pawn: 1, to: 'miami' },
      { type: 'improved-sanitation' },
      { type: 'infection-zone-ban' },
      { type: 'sequencing-breakthrough' },
      { type: 'new-assignment', player: 0, role: 'pilot' },
      { type: 'pilot-flight', to: 'bogota' },
    ],
  ],
  [
    {
      ruleset: 'in-the-lab',
      players: [
        { role: 'local-liaison', hand: ['paris', 'lima', 'new-assignment'] },
        { role: 'medic', city: 'essen' },
      ],
      cubes: { lagos: { yellow: 1 }, miami: { yellow: 1 } },
    },
    [
      { type: 'send-card', card: 'paris', taker: 1 },
      { type: 'new-assignment', player: 0, role: 'virologist' },
      { type: 'suppress', card: 'lima', city: 'lagos' },
    ],
  ],
  [
    {
      ruleset: 'in-the-lab',
      players: [{ role: 'medic', hand: ['paris'] }],
      cdc: { hand: ['beijing', 'manila', 'osaka', 'seoul', 'tokyo', 'lima', 'borrowed-time'] },
      turn: CDC_ACTS,
      nextPlayerCards: ['cairo'],
    },
    [
      { type: 'borrowed-time' },
      { type: 'cdc-cure', color: 'red', cards: ['beijing', 'manila', 'osaka', 'seoul', 'tokyo'] },
      { type: 'cdc-draw' },
      { type: 'cdc-exchange', give: 'paris', take: 'lima' },
      { type: 'cdc-reassign', role: 'scientist' },
      { type: 'cdc-move', by: 'direct-flight', to: 'cairo' },
    ],
  ],
  [
    {
      ruleset: 'state-of-emergency',
      challenges: ['quarantines'],
      players: [
        { role: 'colonel', hand: ['paris', 'lima', 'local-initiative', 'advance-team', 'resource-planning'] },
        { role: 'first-responder', city: 'cairo', hand: ['emergency-conference', 'sample-delivery'] },
        { role: 'medic', city: 'essen', hand: ['emergency-response', 'infection-rumor'] },
      ],
      nextPlayerCards: ['osaka', 'delhi', 'epidemic', 'milan'],
      bottomInfections: ['lagos'],
      infectionDiscard: ['sydney'],
    },
    [
      { type: 'quarantine' },
      { type: 'remote-quarantine', card: 'lima', city: 'tokyo' },
      { type: 'local-initiative', city: 'miami' },
      { type: 'advance-team' },
      { type: 'emergency-conference', player: 0, pawns: [1, 2] },
      { type: 'sample-delivery', card: 'paris', taker: 2 },
      { type: 'resource-planning' },
      { type: 'arrange-player-cards', order: ['epidemic', 'osaka', 'milan', 'delhi'] },
      { type: 'pass' },
      { type: 'first-response', color: 'yellow' },
      { type: 'emergency-response', pawn: 0, color: 'yellow' },
      { type: 'infection-rumor' },
      { type: 'dismiss-rumor', card: 'lagos' },
      { type: 'respond', to: 'atlanta' },
    ],
  ],
  [
    {
      ruleset: 'state-of-emergency',
      challenges: ['superbug'],
      players: [{ role: 'pharmacist' }, { role: 'scientist', doses: 23 }],
      diseases: { purple: 'cured' },
      cubes: { atlanta: { purple: 2 }, lima: { purple: 2 } },
      factories: { paris: 0, cairo: 0, tokyo: 0 },
      nextPlayerCards: ['essen', 'milan'],
      nextInfections: ['osaka', 'delhi'],
    },
    [
      { type: 'build-factory' },
      { type: 'collect-vaccine', doses: 1 },
      { type: 'distribute-vaccine' },
      { type: 'return-dose', player: 1 },
      { type: 'dispense', city: 'lima', color: 'purple' },
      { type: 'continue' },
      { type: 'continue' },
      { type: 'continue' },
      { type: 'supply-factory', city: 'cairo' },
    ],
  ],
];
