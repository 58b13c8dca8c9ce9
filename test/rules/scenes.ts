import { apply, createPosition } from 'pandemic-rules';

export const GO = { type: 'continue' };

/** State of Emergency on a board of two cities, with both of their infection cards out of the game. */
export const NO_INFECTION_CITIES = {
  ruleset: 'custom',
  expansions: [],
  removed: { infectionCards: ['mill', 'ford'] },
  variant: {
    extends: 'state-of-emergency',
    cureCards: 2,
    board: {
      start: 'mill',
      cities: ['mill', 'ford'].map((id) => ({ id, name: id, color: 'blue' })),
      links: [['mill', 'ford']],
    },
  },
};

/** The Scientist and the Researcher, in Atlanta with no cards, but for what `first` and `second` say. */
export function base(position = {}, first = {}, second = {}) {
  const players = [
    { role: 'scientist', ...first },
    { role: 'researcher', ...second },
  ];
  return createPosition({ players, ...position });
}

/** The same in Hot Zone, with the Generalist for the Scientist. */
export function hotZone(position = {}, first = {}, second = {}) {
  return base({ ruleset: 'hot-zone-north-america', ...position }, { role: 'generalist', ...first }, second);
}

export function drawing(...nextPlayerCards) {
  return { turn: { actionsLeft: 0 }, nextPlayerCards };
}

export function infecting(...nextInfections) {
  return { turn: { phase: 'infect' }, nextInfections };
}

export function after(state, ...actions) {
  return actions.reduce(apply, state);
}
