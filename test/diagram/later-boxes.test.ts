// In the Lab and State of Emergency.
import { apply, createGame, createPosition, seatView, view } from 'pandemic-rules';
import { toSvg } from 'pandemic-rules/diagram';
import { describe, expect, it } from 'vitest';
import { FULL_GAMES, LANGUAGES } from '../text/all.js';
import { LAB_TABLE, SOLO_TABLE } from '../text/games.js';
import { citiesIn, markOf, wordsIn } from './support.js';

const LAB_ALONE = { map: false, status: false, players: false };
const sizeOf = (svg) => /viewBox="0 0 (\d+) (\d+)"/.exec(svg).slice(1).map(Number);

/** A line's spots from left to right: `#` for a cube, `_` for an outline, or the sign in it. */
function spotsIn(svg, label) {
  const line = svg.split(`>${label}`).at(-1).split('Still needs')[0];
  const spots = [...line.matchAll(/<rect x="-15"([^>]*)\/>(?:<path|<text[^>]*>(.))/g)];
  return spots.map(([, border, sign]) => sign ?? (border.includes('dasharray') ? '_' : '#')).join('');
}

describe('the lab', () => {
  const svg = toSvg(LAB_TABLE, LAB_ALONE);

  it('shows the count of each color in each dish', () => {
    expect(wordsIn(svg).slice(0, 10).join()).toBe(
      '2,1,Sample Dish 1,Sample Dish 2,Centrifuge,Separator,2,Growth Dish,1,Beside the lab',
    );
  });

  it('tells filled spots from empty ones by their borders, and says what each line needs', () => {
    expect([spotsIn(svg, 'Upper Line'), spotsIn(svg, 'Lower Line')]).toEqual(['##∗___', '____??']);
    expect(wordsIn(svg)).toContain('Still needs: 3 red cubes, 1 cube of any color');
  });

  it('shows a sequence card that awaits its place, and never the deck', () => {
    const drawn = apply(LAB_TABLE, { type: 'sequence' });
    expect(wordsIn(toSvg(drawn, LAB_ALONE)).join()).toContain('Still to resolve: ');
    expect(toSvg(view(LAB_TABLE))).toBe(toSvg(LAB_TABLE));
  });

  it('can stand alone in any width, or be left out', () => {
    const [narrow, wide] = [380, 1400].map((width) => sizeOf(toSvg(LAB_TABLE, { ...LAB_ALONE, width })));
    expect([narrow[0], wide[0], citiesIn(svg)]).toEqual([380, 1400, []]);
    expect(narrow[1]).toBeGreaterThan(wide[1]);
    expect(toSvg(LAB_TABLE, { lab: false })).not.toContain('Centrifuge');
    expect(() => toSvg(LAB_TABLE, { width: 500 })).toThrow('options.width');
  });

  it('keeps one size alongside a table with a drawn card', () => {
    const alongside = [LAB_TABLE, apply(LAB_TABLE, { type: 'sequence' })];
    const [before, after] = alongside.map((table) => sizeOf(toSvg(table, { ...LAB_ALONE, alongside })));
    expect(before).toEqual(after);
  });
});

it('markers and factories stand on the map with their numbers, and count as pieces for a crop', () => {
  const svg = toSvg(LAB_TABLE, { crop: true });
  expect(wordsIn(markOf(svg, 'lima'))).toEqual(['Lima', '2']);
  expect(wordsIn(markOf(svg, 'atlanta')).slice(0, 4)).toEqual(['Atlanta', '1', '2', '3']);
  const [words] = wordsIn(svg, 'desc');
  expect(words).toMatch(/Vaccine 19;.*Quarantine markers 2 \/ 6; Factories 1;/);
  expect(words).toMatch(
    /Factories 1, Vaccine 3, Field Director.*Lima: Quarantine 2;.*Government Grant, Vaccine 2;/,
  );
});

it('a marker, five pawns and an empty factory stay within their city’s room', () => {
  const table = createPosition({
    ruleset: 'state-of-emergency',
    expansions: ['on-the-brink'],
    challenges: ['superbug'],
    players: Array(5).fill({ role: 'none' }),
    diseases: { purple: 'cured' },
    cubes: { lima: { purple: 1 } },
    quarantines: { atlanta: 1 },
    factories: { atlanta: 0 },
  });
  const mark = markOf(toSvg(table), 'atlanta');
  expect(wordsIn(mark).join('')).toBe('Atlanta1123450');
  const across = [...mark.matchAll(/translate\((\S+) -29\)/g)].map(([, x]) => Number(x));
  expect([across.length, Math.max(...across.map(Math.abs))]).toEqual([7, 48]);
});

it("the CDC's hand follows the player's", () => {
  expect(wordsIn(toSvg(SOLO_TABLE), 'desc')[0]).toMatch(/Bogotá; CDC, Algiers, .*Re-examined Research$/);
});

it.each(FULL_GAMES)('$ruleset with $challenges is drawn in every language', (options) => {
  const { table } = seatView(createGame({ ...options, seed: 1 }), 0);
  for (const language of LANGUAGES) {
    const svg = toSvg(table, { language });
    expect(svg).not.toMatch(/undefined|NaN|Infinity/);
    expect(svg.includes(language.name('centrifuge'))).toBe('lab' in table);
  }
});
