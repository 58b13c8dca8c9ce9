import Ajv from 'ajv';
import { check, createGame, legalActions, rulesetOf, seatView } from 'pandemic-rules';
import { actionTool } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { mixedPlay, OTHER_GAMES } from './other-games.js';

const compile = ({ inputSchema }) => new Ajv({ strictKeywords: true }).compile(inputSchema);
const asCall = ({ inputSchema }, action) => ({
  ...Object.fromEntries(inputSchema.required.map((key) => [key, null])),
  ...action,
});

/** A schema and all those within it. */
const nodesOf = (schema) => [
  schema,
  ...[...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), schema.items ?? []]
    .flat()
    .flatMap(nodesOf),
];

describe.each(OTHER_GAMES)('$ruleset with $players and $challenges', (options) => {
  const states = mixedPlay(options);
  const [tool, short] = [actionTool(states[0]), actionTool(states[0], { nullable: false })];

  test('one tool fits every legal action, and check takes a call as that action', () => {
    const [fits, fitsShort] = [compile(tool), compile(short)];
    for (const state of states.filter(({ tick }) => tick % 3 === 0)) {
      const actions = legalActions(state);
      expect(actions.filter((action) => !fits(asCall(tool, action)) || !fitsShort(action))).toEqual([]);
      for (const action of new Map(actions.map((each) => [each.type, each])).values())
        expect(check(state, asCall(tool, action))).toEqual({ ok: true, action });
    }
    expect(actionTool(seatView(states.at(-1), null).table)).toEqual(tool);
  });

  test('it has words for every action and field', () => {
    const { type, ...fields } = tool.inputSchema.properties;
    expect(
      type.description
        .split('\n')
        .slice(1)
        .filter((line) => /(\)|: an event)$/.test(line)),
    ).toEqual([]);
    expect(Object.keys(fields).filter((name) => fields[name].description === name)).toEqual([]);
  });

  test('it keeps to what both strict modes allow', () => {
    const nodes = nodesOf(tool.inputSchema);
    const KEYWORDS = [
      'type',
      'description',
      'enum',
      'anyOf',
      'items',
      'properties',
      'required',
      'additionalProperties',
    ];
    expect(nodes.flatMap(Object.keys).filter((key) => !KEYWORDS.includes(key))).toEqual([]);
    expect(nodes.filter((node) => !node.anyOf && typeof node.type !== 'string')).toEqual([]);
    for (const node of nodes.filter(({ type }) => type === 'object'))
      expect(node).toMatchObject({ additionalProperties: false, required: Object.keys(node.properties) });
    expect(tool.description.length).toBeLessThan(1024);
    expect(nodes.flatMap((node) => node.enum ?? []).length).toBeLessThanOrEqual(1000);
  });

  test("it keeps to Anthropic's 16 unions and 24 optional fields, with the lab or the CDC by leaving fields out", () => {
    const { inputSchema } = states[0].lab || states[0].cdc ? short : tool;
    expect(nodesOf(inputSchema).filter(({ anyOf }) => anyOf).length).toBeLessThanOrEqual(16);
    expect(Object.keys(inputSchema.properties).length - inputSchema.required.length).toBeLessThanOrEqual(24);
  });
});

test('it offers only what this game has', () => {
  const tool = actionTool(createGame({ seed: 1, players: 2, events: ['airlift'] }));
  const fits = (action) => compile(tool)(asCall(tool, action));
  expect(tool.inputSchema.properties.type.description).toContain(
    '\ndrive(to, pawn?): move to a linked city\n',
  );
  expect(tool.inputSchema.properties.pawn.anyOf).toEqual([
    { type: 'integer', enum: [0, 1] },
    { type: 'null' },
  ]);
  expect(tool.inputSchema.properties.to.anyOf[0].enum).toEqual(rulesetOf('base').cities);
  expect(fits({ type: 'airlift', pawn: 1, to: 'lima' })).toBe(true);
  const strangers = [
    { type: 'treat', color: 'purple' },
    { type: 'one-quiet-night' },
    { type: 'take-sample', color: 'red' },
    { type: 'pass', why: 'tired' },
  ];
  expect(strangers.filter(fits)).toEqual([]);
});

test('it refuses a misspelt option', () => {
  expect(() => actionTool(createGame({ seed: 1, players: 2 }), { nulable: false })).toThrow(
    /^options.nulable/,
  );
});
