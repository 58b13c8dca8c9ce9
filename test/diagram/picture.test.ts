import { createGame, createPosition, RulesError, seatView, view } from 'pandemic-rules';
import { toSvg } from 'pandemic-rules/diagram';
import { createLanguage, en } from 'pandemic-rules/text';
import { fa } from 'pandemic-rules/text/fa';
import { describe, expect, it } from 'vitest';
import { citiesIn, markOf, wordsIn } from './support.js';

const table = createPosition({
  players: [
    { role: 'medic', city: 'lima', hand: ['paris', 'airlift'] },
    { role: 'scientist', city: 'lima', hand: ['osaka'] },
  ],
  cubes: { lima: { yellow: 3, blue: 1 }, bogota: { yellow: 2 } },
  stations: ['miami'],
  outbreaks: 3,
});
const sizeOf = (svg) => /viewBox="0 0 (\d+) (\d+)"/.exec(svg).slice(1).map(Number);

describe('toSvg', () => {
  it('stands alone, and shares nothing with the page around it', () => {
    const svg = toSvg(table, { highlight: ['lima'] });
    expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" .*role="img".*<\/svg>$/);
    expect(svg).not.toMatch(/<style|<script|href|url\(| id=| class=|undefined|NaN/);
  });

  it('gives pictures alongside each other one frame', () => {
    const hand = [
      'algiers',
      'baghdad',
      'ho-chi-minh-city',
      'johannesburg',
      'san-francisco',
      'government-grant',
      'st-petersburg',
    ];
    const later = createPosition({
      players: [
        { role: 'medic', city: 'lima', hand },
        { role: 'scientist', city: 'lagos' },
      ],
    });
    const frames = (options) =>
      [table, later].map((each) => {
        const svg = toSvg(each, { crop: true, ...options });
        return [sizeOf(svg), svg.match(/<g data-city[^>]*>/g)];
      });
    const [apart, together] = [frames({}), frames({ alongside: [table, later] })];
    expect(apart[0]).not.toEqual(apart[1]);
    expect(together[0]).toEqual(together[1]);
    expect(together[0][1].join()).toMatch(/"lagos".*"lima"/);
    const hotZone = createGame({ ruleset: 'hot-zone-north-america', seed: 1, players: 2 });
    expect(() => toSvg(table, { alongside: [hotZone] })).toThrow('options.alongside.0');
  });

  it('draws the bare board of a variant', () => {
    const cities = [...'abcdefghij'].map((id) => ({ id, name: `Port ${id}`, color: 'blue' }));
    const board = { start: 'a', cities, links: cities.slice(1).map(({ id }) => ['a', id]) };
    const svg = toSvg({ ruleset: 'custom', variant: { board, startingHand: { 2: 1 } } });
    expect(wordsIn(svg)).toEqual(cities.map(({ name }) => name));
  });

  it('says in words what it shows', () => {
    const [words] = wordsIn(toSvg(table), 'desc');
    expect(words).toContain('Supply, Blue 23, Yellow 19, Black 24, Red 24; Outbreaks 3 / 8');
    expect(words).toContain('Bogotá: Yellow 2; Lima: Blue 1, Yellow 3, Medic, Scientist; Miami: Research');
    expect(words).toContain('Medic, Paris, Airlift; Scientist, Osaka');
    expect(wordsIn(toSvg(table, { title: 'Lima is at risk' }), 'title')[0]).toBe('Lima is at risk');
  });

  it('tells diseases by shape and pawns by number', () => {
    const svg = toSvg(table);
    const shapes = (city) => [...markOf(svg, city).matchAll(/<path d="([^"]*)"/g)].map(([, path]) => path);
    const [blue, yellow, black, red] = ['essen', 'lagos', 'cairo', 'osaka'].map((city) => shapes(city)[0]);
    expect(new Set([blue, yellow, black, red]).size).toBe(4);
    expect(shapes('lima').slice(0, 5)).toEqual([yellow, blue, yellow, yellow, yellow]);
    expect(wordsIn(markOf(svg, 'lima'))).toEqual(['Lima', '1', '2']);
  });

  it('draws no secret, and no hand that the seat may not see', () => {
    const state = createGame({ seed: 1, players: 2 });
    expect(toSvg(state)).toBe(toSvg(view(state)));
    const seen = toSvg(seatView(state, 0).table, { crop: ['atlanta'] });
    for (const card of state.players[0].hand) expect(wordsIn(seen)).toContain(en.name(card));
    for (const card of state.players[1].hand) expect(seen).not.toContain(en.name(card));
  });

  it('draws a bare board for an id, with every link', () => {
    const svg = toSvg('base');
    expect(citiesIn(svg)).toHaveLength(48);
    expect(svg.match(/<line /g)).toHaveLength(93 + 3);
    expect(wordsIn(svg).filter((word) => word === 'San Francisco')).toHaveLength(1 + 2);
    expect(wordsIn(svg)).not.toContain('Supply');
  });

  it('leaves out either panel, and changes only colors in the dark', () => {
    expect(toSvg(table, { status: false })).not.toContain('Outbreaks');
    expect(toSvg(table, { players: false })).not.toContain('Airlift');
    const [light, dark] = ['light', 'dark'].map((theme) => toSvg(table, { theme }));
    expect(dark).not.toBe(light);
    expect(dark.replace(/"#\w+"/g, '')).toBe(light.replace(/"#\w+"/g, ''));
  });

  it('uses the names and digits of a language', () => {
    const svg = toSvg(table, { language: fa });
    expect(svg).toContain('lang="fa"');
    expect(wordsIn(markOf(svg, 'lima'))).toEqual([fa.name('lima'), '۱', '۲']);
  });

  it('keeps any name as text', () => {
    const name = '<b a="1">&amp;\'\0\ud800';
    const svg = toSvg(table, { language: createLanguage({ names: { lima: name } }), title: name });
    expect(svg).not.toMatch(/<b |&amp;|\0|\p{Cs}/u);
    expect(wordsIn(svg, 'title')[0]).toBe('<b a="1">&amp;\'\ufffd\ufffd');
  });

  it('shortens a name that has no room, and keeps it whole for a tooltip', () => {
    const name = 'Llanfairpwllgwyngyllgogerychwyrndrobwll';
    const mark = markOf(toSvg('base', { language: createLanguage({ names: { lima: name } }) }), 'lima');
    expect(wordsIn(mark)[0]).toMatch(/^Llanfair\w+…$/);
    expect(wordsIn(mark, 'title')).toEqual([name]);
  });

  it.each([
    [{ theme: 'sepia' }, /^options\.theme: expected a theme \(light, dark\)/],
    [{ highlight: ['lima', 'denver'] }, /^options\.highlight\.1: expected a city of this board/],
    [{ crop: 'lima' }, /^options\.crop: expected a list of cities/],
    [{ language: 'de' }, /^options\.language: expected a language/],
    [{ colour: true }, /^options\.colour: is not a key/],
    [null, /^options: expected an object/],
  ])('refuses the options %j', (options, message) => {
    expect(() => toSvg(table, options)).toThrow(message);
  });

  it.each([null, {}, { ruleset: 'base', players: [] }, 'legacy'])('refuses %j for a table', (source) => {
    expect(() => toSvg(source)).toThrow(RulesError);
  });
});

describe('a crop', () => {
  it('holds the cities that it is given, and no far one', () => {
    expect(citiesIn(toSvg(table, { crop: ['lima', 'santiago'] }))).toEqual(['lima', 'santiago']);
  });

  it('holds the highlights and their neighbors, or else the pieces', () => {
    expect(citiesIn(toSvg(table, { crop: true, highlight: ['santiago'] }))).toEqual(['lima', 'santiago']);
    expect(citiesIn(toSvg(table, { crop: true }))).toEqual(['bogota', 'lima', 'miami']);
  });

  it('takes the short way across the Pacific', () => {
    const svg = toSvg(table, { crop: ['tokyo', 'san-francisco'] });
    expect(citiesIn(svg)).toEqual(['san-francisco', 'tokyo']);
    expect(sizeOf(svg)[0]).toBeLessThan(sizeOf(toSvg(table))[0] / 3);
    expect(svg.match(/<line (?![^>]*dasharray)/g)).toHaveLength(1);
  });
});
