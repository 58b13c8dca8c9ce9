import { createPosition } from 'pandemic-rules';
import { layoutOf, toSvg } from 'pandemic-rules/diagram';
import { expect, it } from 'vitest';
import { markOf, wordsIn } from './support.js';

const table = createPosition({
  ruleset: 'on-the-brink',
  challenges: ['virulent-strain', 'mutation'],
  players: [
    { role: 'field-operative', samples: { red: 2 } },
    ...['archivist', 'medic', 'scientist', 'generalist'].map((role) => ({ role })),
  ],
  cubes: { atlanta: { blue: 3, yellow: 3, black: 3, red: 3, purple: 3 } },
  epidemics: 1,
  strain: { color: 'black', cards: ['slippery-slope'] },
  travelBan: { player: 0, stored: false },
});

it('On the Brink has the base game’s layout', () => {
  expect(layoutOf(table)).toEqual(layoutOf('base'));
});

it('five pawns and three cubes of all five colors fit into one city’s room, none on another', () => {
  const mark = markOf(toSvg(table), 'atlanta');
  const pieces = [...mark.matchAll(/d="([^"]*)" transform="translate\((\S+) (\S+)\) scale\(0.52\)/g)];
  expect(new Set(pieces.map(([, shape]) => shape)).size).toBe(5);
  expect(new Set(pieces.map(([, , x, y]) => `${x} ${y}`)).size).toBe(15);
  expect(wordsIn(mark)).toEqual(['Atlanta', '1', '2', '3', '4', '5']);
  const [, ...places] = mark.matchAll(/translate\((\S+) (\S+)\)/g);
  expect(places.slice(0, 22).filter(([, x, y]) => Math.abs(x) > 50 || Math.abs(y) > 32)).toEqual([]);
});

it('the panels show purple, the strain with its cards, a travel ban and samples', () => {
  const [words] = wordsIn(toSvg(table), 'desc');
  expect(words).toContain('Red 19, Purple 9');
  expect(words).toContain('Infection rate 1');
  expect(words).toContain('Virulent Strain, Black, Slippery Slope; Commercial Travel Ban');
  expect(words).toContain('Field Operative, Red 2');
});
