import Ajv from 'ajv';
import { createGame, legalActions, seatView } from 'pandemic-rules';
import { actionTool } from 'pandemic-rules/bots';
import { expect, test } from 'vitest';
import { otherStates } from './other-games.js';

const compile = ({ inputSchema }) => new Ajv({ strictKeywords: true }).compile(inputSchema);

test('one tool fits every legal action of its game, and describes every field', () => {
  let tool, fits;
  for (const state of otherStates(1)) {
    if (state.tick === 0) fits = compile((tool = actionTool(state)));
    if (state.outcome) expect(actionTool(seatView(state, null).table)).toEqual(tool);
    expect(legalActions(state).filter((action) => !fits(action))).toEqual([]);
    expect(Object.entries(tool.inputSchema.properties).filter(([, field]) => !field.description)).toEqual([]);
  }
});

test('it offers only what this game has', () => {
  const tool = actionTool(createGame({ seed: 1, players: 2, events: ['airlift'] }));
  const fits = compile(tool);
  expect(tool.description).toContain('\ndrive(to, pawn?): move to a linked city\n');
  expect(fits({ type: 'airlift', pawn: 1, to: 'lima' })).toBe(true);
  const strangers = [
    { type: 'airlift', pawn: 2, to: 'lima' },
    { type: 'drive', to: 'dallas' },
    { type: 'treat', color: 'purple' },
    { type: 'one-quiet-night' },
    { type: 'take-sample', color: 'red' },
    { type: 'pass', why: 'tired' },
  ];
  expect(strangers.filter((action) => fits(action))).toEqual([]);
});
