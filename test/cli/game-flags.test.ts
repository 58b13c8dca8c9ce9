import { Command } from 'commander';
import { createGame } from 'pandemic-rules';
import { expect, test } from 'vitest';
import { addGameFlags, setupOf } from '../../src/cli/common/game-flags.js';
import { sourceOf } from '../../src/cli/common/start.js';
import { fileWriter, runHere } from './support.js';

const save = fileWriter();

const setup = (...args) => setupOf(addGameFlags(new Command()).parse(args, { from: 'user' }).opts());
const read = (line) => setup(...line.split(' '));

test('the flags take roles, lists and any letter case', () => {
  expect(setup('--players', 'Operations Expert, random', '--difficulty', 'HEROIC')).toMatchObject({
    players: ['operations-expert', 'random'],
    difficulty: 'heroic',
  });
  expect(
    read('--epidemics 6 --events none --first-player 2 --house-rules last-infection-rate-loses'),
  ).toEqual({
    ruleset: 'base',
    players: 4,
    epidemics: 6,
    events: [],
    firstPlayer: 1,
    houseRules: ['last-infection-rate-loses'],
  });
  expect(read('--events airlift --events forecast,one-quiet-night').events).toHaveLength(3);
});

test('the flags take an expansion, and a board from a file', () => {
  const brink = read('--ruleset on-the-brink --players 5 --difficulty legendary --challenges Mutation');
  const { players, settings } = createGame({ ...brink, seed: 1 });
  expect([players.length, settings.epidemics, settings.challenges]).toEqual([5, 7, ['mutation']]);
  const solo = createGame({ ...read('--variant examples/boards/three-isles.json --players 1'), seed: 1 });
  expect(solo.players).toMatchObject([{ city: 'saltmarket' }]);
});

test('flags change the options of a file, whose seed stands unless one is typed', () => {
  const options = save('options.json', { seed: 'mine', players: 3, difficulty: 'heroic' });
  expect(sourceOf({ options, players: 2 }, 'default').options).toMatchObject({
    seed: 'mine',
    players: 2,
    difficulty: 'heroic',
  });
  expect(sourceOf({ options, seed: 'typed' }, 'default').options).toMatchObject({
    seed: 'typed',
    players: 3,
  });
});

test.each([
  ['--sed\u001b[2J\n 7', /unknown option '--sed\\u001b/],
  ['--sed 7', /did you mean --seed/],
  ['--seed', /--seed.*missing/],
  ['stray', /too many arguments/],
  ['--difficulty legendary', /--difficulty: .*"legendary"/],
  ['--challenges mutation', /--challenges: /],
  ['--variant examples/boards', /examples\/boards: it is not a file/],
  ['--variant nothing.json', /nothing\.json: no such file/],
  ['--variant package.json', /package\.json: name: is not a key/],
  ['--players 5', /--players: /],
  ['--players 2.0', /--players: /],
  ['--players medic,medic', /--players: .*medic/],
  ['--players medic,generalist', /--players: .*"generalist"/],
  ['--epidemics x', /--epidemics.*whole number/],
  ['--first-player 0', /--first-player.*from 1/],
  ['--ruleset europe', /--ruleset: .*"europe"/],
  ['--position package.json', /package\.json: /],
  ['--position a.json --players 2', /cannot be used with/],
  ['--lang es', /--lang.*en, de, fa, fr, ja/],
  ['--effort huge', /--effort.*low, medium, high/],
  ['--ruleset hot-zone-north-america --house-rules medic-blocks-all-diseases', /--house-rules: /],
])('%j gets one printable line of error', async (line, cause) => {
  const { status, stdout, stderr } = await runHere('watch', ...line.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^Error: \P{Cc}+\n$/u);
  expect(stderr).toMatch(cause);
});
