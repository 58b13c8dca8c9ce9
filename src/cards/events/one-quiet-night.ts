import type { ActionRule } from '../../rules/play.js';

export const oneQuietNight: ActionRule<'one-quiet-night'> = {
  check: (table) =>
    table.quietNight
      ? { code: 'quiet-night-waiting', rule: 'event.one-quiet-night.waiting', params: {} }
      : undefined,
  perform({ table }) {
    table.quietNight = true;
  },
  list(table, out) {
    if (!table.quietNight) out.push({ type: 'one-quiet-night' });
  },
};
