import fc from 'fast-check';
import { createPosition } from 'pandemic-rules';
import { layoutOf, toSvg } from 'pandemic-rules/diagram';
import { en, withNames } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { describe, expect, it } from 'vitest';
import { citiesIn, expectSoundLayout, leastClearance, markOf, wordsIn } from './support.js';

const COLORS = ['blue', 'yellow', 'black', 'red'];
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const chain = (count) => upTo(count - 1).map((index) => [index, index + 1]);

/** A table on a board of cities c0, c1, …, each with the fields that `fieldsOf` gives it. */
function tableOn(count, links, fieldsOf = () => ({})) {
  const cities = upTo(count).map((index) => ({
    id: `c${index}`,
    name: `Town ${index}`,
    color: COLORS[Math.floor(index / 16)],
    ...fieldsOf(index),
  }));
  const board = { start: 'c0', cities, links: links.map((link) => link.map((index) => `c${index}`)) };
  return createPosition({
    ruleset: 'custom',
    variant: { board, cureCards: 2, setupCubes: [1], startingHand: { 2: 0, 3: 0, 4: 0 } },
    players: [{ role: 'medic' }, { role: 'scientist' }],
  });
}

describe('a board without coordinates', () => {
  it.each([
    ['two cities', 2, chain(2)],
    ['a chain', 64, chain(64)],
    ['a ring', 32, [...chain(32), [31, 0]]],
    ['a tree', 31, upTo(30).map((index) => [index >> 1, index + 1])],
    ['a star', 12, upTo(11).map((index) => [0, index + 1])],
  ])('gives room to each city of %s, clear of the links of others', (_, count, links) => {
    expect(leastClearance(expectSoundLayout(tableOn(count, links)))).toBeGreaterThan(25);
  });

  it('gives room to 64 cities that are all linked', () => {
    const links = upTo(64).flatMap((from) => upTo(from).map((to) => [from, to]));
    expect(expectSoundLayout(tableOn(64, links)).links).toHaveLength((64 * 63) / 2);
  });

  it('is laid out alike in any order, and when only some cities have coordinates', () => {
    const { cities } = layoutOf(tableOn(8, chain(8)));
    const backward = chain(8).map((link) => link.reverse());
    expect(layoutOf(tableOn(8, backward.reverse())).cities).toEqual(cities);
    const some = (index) => (index < 4 ? { latitude: index, longitude: 9 * index } : {});
    expect(layoutOf(tableOn(8, chain(8), some)).cities).toEqual(cities);
  });

  it('is not mistaken for another with the same ids', () => {
    const star = upTo(7).map((index) => [0, index + 1]);
    expect(layoutOf(tableOn(8, star)).cities).not.toEqual(layoutOf(tableOn(8, chain(8))).cities);
  });
});

describe('a board with coordinates', () => {
  it.each([
    ['on one spot', () => [10, 10]],
    ['on one spot but for one', (index) => (index > 0 ? [10, 10] : [-40, 100])],
    ['on one meridian, from pole to pole', (index) => [90 - (180 * index) / 63, 0]],
    ['all around the equator', (index) => [0, (360 * index) / 64 - 180]],
  ])('gives room to 64 cities %s', (_, placeOf) => {
    const fieldsOf = (index) => ({ latitude: placeOf(index)[0], longitude: placeOf(index)[1] });
    expectSoundLayout(tableOn(64, [...chain(64), [63, 0]], fieldsOf));
  });

  it('keeps islands on both sides of the date line together', () => {
    const easts = [170, 178, -178, -170];
    const table = tableOn(4, chain(4), (index) => ({ latitude: index % 2, longitude: easts[index] }));
    const { cities, links } = layoutOf(table);
    expect(links.map(({ wraps }) => wraps)).toEqual([false, false, false]);
    expect(Object.keys(cities).sort((a, b) => cities[a].x - cities[b].x)).toEqual(['c0', 'c1', 'c2', 'c3']);
  });
});

it('any board has a sound layout, and a picture of every city', () => {
  const place = fc.record({
    latitude: fc.integer({ min: -90, max: 90 }),
    longitude: fc.integer({ min: -180, max: 180 }),
  });
  const cities = fc.array(fc.tuple(place, fc.nat(), fc.nat()), { minLength: 4, maxLength: 40, size: 'max' });
  const property = fc.property(cities, fc.boolean(), (rows, onGlobe) => {
    const links = rows.flatMap(([, ...ends], index) =>
      index > 0 ? ends.map((end) => [index, end % index]) : [],
    );
    const color = (index) => COLORS[index % Math.ceil(rows.length / 16)];
    const table = tableOn(rows.length, links, (index) => ({
      color: color(index),
      ...(onGlobe && rows[index][0]),
    }));
    expectSoundLayout(table);
    const svg = toSvg(table);
    expect(citiesIn(svg)).toHaveLength(rows.length);
    expect(svg).not.toMatch(/NaN|Infinity|undefined/);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});

describe('the picture of a custom board', () => {
  const table = tableOn(4, chain(4), (index) => (index === 0 ? { name: '<i>Tom & "Jo"' } : {}));

  it('has the board’s own names as text, in any language', () => {
    const svg = toSvg(table, { language: de });
    expect(svg).not.toContain('<i>');
    expect(wordsIn(markOf(svg, 'c0')).slice(0, 2).join(' ')).toBe('<i>Tom & "Jo"');
  });

  it('takes the names that a language was given for cities and players', () => {
    const language = withNames(en, { players: ['Ana'], names: { c1: 'Harbor' } });
    expect(wordsIn(toSvg(table, { language }))).toEqual(expect.arrayContaining(['Harbor', 'Ana (Medic)']));
  });

  it('needs a table, since the id names no board', () => {
    expect(() => toSvg('custom')).toThrow(/custom/);
    expect(() => layoutOf('custom')).toThrow(/custom/);
  });
});
