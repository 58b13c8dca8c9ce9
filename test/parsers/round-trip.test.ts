import fc from 'fast-check';
import {
  decision,
  gameIds,
  rulesetIds,
  parseAction,
  parseRecord,
  parseState,
  parseTable,
  replay,
  view,
} from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { FAMILIES, games, play, recordOf, statesOf } from '../support/index.js';

const oneOfEach = (items, keyOf) => new Map(items.map((item) => [keyOf(item), item])).values();

describe.each(FAMILIES)('whatever the engine produces in %s', (family) => {
  const id = gameIds.includes(family) ? family : gameIds;
  const boxed = rulesetIds.includes(family);
  const wins = games(family).filter((game) => statesOf(game).at(-1).outcome.result === 'won');
  const played = [
    ...fc.sample(games(family), { seed: 1, numRuns: boxed ? 24 : 6 }),
    ...(boxed ? fc.sample(wins, { seed: 2, numRuns: 1 }) : []),
  ].map((game) => ({ game, moves: [...play(game)] }));
  const moves = played.flatMap((each) => each.moves);

  if (boxed)
    test('the sample holds every phase and the common endings', () => {
      const phases = ['action', 'draw', 'intensify', 'epidemic', 'infect'];
      if (id !== 'base') phases.push('choose-crisis', 'crisis');
      expect(new Set(moves.map(({ after }) => after.turn.phase))).toEqual(new Set(phases));
      const endings = moves.map(({ after: { outcome } }) =>
        outcome?.result === 'lost' ? outcome.reason : outcome?.result,
      );
      expect([...new Set(endings)]).toEqual(
        expect.arrayContaining(['won', 'outbreaks', 'cubes', 'player-deck']),
      );
    });

  test('a state opens whole, to the order of its keys', () => {
    const kindOf = ({ action, after }) => `${action.type} ${decision(after).kind} ${after.turn.phase}`;
    const states = [
      ...oneOfEach(moves, kindOf),
      ...moves.filter(({ after }, index) => index % 16 === 0 || after.outcome),
    ];
    for (const { after } of states) expect(JSON.stringify(parseState(after, id))).toBe(JSON.stringify(after));
  });

  test('a view opens whole from its text', () => {
    for (const { after } of moves.filter((move, index) => index % 16 === 0 || move.after.outcome)) {
      const text = JSON.stringify(view(after));
      expect(JSON.stringify(parseTable(text, id))).toBe(text);
    }
  });

  test('every action opens whole, with or without its ruleset', () => {
    for (const { action } of oneOfEach(moves, (move) => JSON.stringify(move.action))) {
      const text = JSON.stringify(action);
      expect([parseAction(text), parseAction(text, id)]).toStrictEqual([action, action]);
    }
  });

  test('a record opens whole, and replays to the same end', () => {
    for (const { game, moves } of played.slice(0, 5)) {
      const text = JSON.stringify(recordOf(game));
      const record = parseRecord(text, id);
      expect(record).toEqual(JSON.parse(text));
      expect(replay(record)).toEqual(moves.at(-1)!.after);
    }
  });
});
