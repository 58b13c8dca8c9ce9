import { en, parseMove } from 'pandemic-rules/text';
import { expect } from 'vitest';

/** What decides the wording of a label: its fields, and which of their values are the same. */
function formOf(table, action) {
  if (action.type === 'continue') return en.action(table, action);
  const seen = [table.turn.player];
  const numbered = (key, value) => {
    if (key === 'type' || typeof value === 'object') return value;
    return seen.includes(value) ? seen.indexOf(value) : seen.push(value) - 1;
  };
  return JSON.stringify(action, numbered);
}

/** Up to `count` legal actions of each form, spread over the moves of some games. */
export function oneOfEachForm(moves, count) {
  const forms = new Map();
  for (const [index, { before: table, legal }] of moves.entries()) {
    const step = Math.ceil(legal.length / 40);
    for (const action of legal.filter((_, at) => at % step === index % step)) {
      const form = formOf(table, action);
      if (!forms.has(form)) forms.set(form, []);
      forms.get(form).push({ table, action });
    }
  }
  return [...forms.values()].flatMap((all) =>
    all.filter((_, at) => at % Math.ceil(all.length / count) === 0),
  );
}

export function expectReadBack(language, sample, retype = (label) => label) {
  for (const { table, action } of sample) {
    const label = retype(language.action(table, action));
    const roles = table.players.map(({ role }) => role);
    expect(
      parseMove(label, { language, ruleset: table.ruleset === 'custom' ? table : table.ruleset, roles }),
      label,
    ).toEqual(action);
  }
}
