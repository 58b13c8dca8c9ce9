import { apply, createPosition } from 'pandemic-rules';

export const GO = { type: 'continue' };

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
