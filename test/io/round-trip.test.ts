import fc from 'fast-check';
import { parseAction, parseRecord, parseState, parseTable, replay, rulesetIds, view } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { games, play, recordOf } from '../support/index.js';

describe.each(rulesetIds)('whatever the engine produces in %s', (id) => {
  const played = fc
    .sample(games(id), { seed: 1, numRuns: 40 })
    .map((game) => ({ game, moves: [...play(game)] }));
  const moves = played.flatMap((each) => each.moves);

  test('the sample holds every phase and the common endings', () => {
    const phases = ['action', 'draw', 'intensify', 'epidemic', 'infect'];
    if (id !== 'base') phases.push('choose-crisis', 'crisis');
    expect(new Set(moves.map(({ after }) => after.turn.phase))).toEqual(new Set(phases));
    const endings = moves.map(({ after: { outcome } }) =>
      outcome?.result === 'lost' ? outcome.reason : outcome?.result,
    );
    expect(endings).toEqual(expect.arrayContaining(['won', 'outbreaks', 'cubes', 'player-deck']));
  });

  test('a state opens whole, to the order of its keys', () => {
    const states = moves.filter(
      ({ action, after }, index) =>
        index % 4 === 0 ||
        after.outcome ||
        after.forecast ||
        after.turn.pending.length > 0 ||
        action.type === 'borrowed-time',
    );
    for (const { after } of states) expect(JSON.stringify(parseState(after, id))).toBe(JSON.stringify(after));
  });

  test('a view opens whole from its text', () => {
    for (const { after } of moves.filter((move, index) => index % 16 === 0 || move.after.outcome)) {
      const text = JSON.stringify(view(after));
      expect(JSON.stringify(parseTable(text))).toBe(text);
    }
  });

  test('every action opens whole, with or without its ruleset', () => {
    for (const { action } of moves) {
      const text = JSON.stringify(action);
      expect([parseAction(text), parseAction(text, id)]).toStrictEqual([action, action]);
    }
  });

  test('a record opens whole, and replays to the same end', () => {
    for (const { game, moves } of played.slice(0, 8)) {
      const text = JSON.stringify(recordOf(game));
      const record = parseRecord(text, id);
      expect(record).toEqual(JSON.parse(text));
      expect(replay(record)).toEqual(moves.at(-1)!.after);
    }
  });
});
