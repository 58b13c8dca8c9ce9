import { apply, parseRecord, parseState, replay } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { fixture, FIXTURES } from './fixtures.js';

// `toMatchObject`, since a later release may add fields to a state.
describe.each(FIXTURES)('the format 1 game %s', (name) => {
  const [record, state, end] = [fixture(name, 'record'), fixture(name, 'state'), fixture(name, 'end')];
  const { tick } = JSON.parse(state);

  test('its record replays through its saved state to its saved end', () => {
    const opened = parseRecord(record);
    expect(replay({ ...opened, actions: opened.actions.slice(0, tick) })).toMatchObject(JSON.parse(state));
    expect(replay(opened)).toMatchObject(JSON.parse(end));
  });

  test('its saved state plays on to the same end, through the same shuffles', () => {
    const rest = JSON.parse(record).actions.slice(tick);
    expect(rest.reduce(apply, parseState(state))).toMatchObject(JSON.parse(end));
  });

  test('its end opens', () => {
    expect(parseState(end)).toMatchObject(JSON.parse(end));
  });
});
