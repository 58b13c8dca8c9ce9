/** The heading of each chapter. `entries/index.ts` gives their order. */
export const CHAPTERS = {
  setup: 'Components and setup',
  turn: 'A turn',
  actions: 'Actions',
  draw: 'Drawing cards',
  infection: 'Infection',
  ending: 'Winning and losing',
  roles: 'Roles',
  events: 'Events',
  crises: 'Crises',
  'virulent-strain': 'The Virulent Strain challenge',
  mutation: 'The Mutation challenge',
  'worldwide-panic': 'The Worldwide Panic challenge',
  lab: 'The Lab challenge',
  solo: 'The solo game',
  quarantines: 'Quarantines',
  emergencies: 'Emergency Events',
  superbug: 'The Superbug challenge',
  'house-rules': 'House rules',
};

/** The heading of each group of disputes. */
export const TOPICS = {
  cards: 'Cards and cures',
  outbreaks: 'Epidemics and outbreaks',
  roles: 'Roles',
  events: 'Events',
  challenges: 'Challenges',
  ending: 'The end',
};
