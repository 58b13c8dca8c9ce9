import { createGame, rulesetIds, seatView } from 'pandemic-rules';
import { layoutOf } from 'pandemic-rules/diagram';
import { describe, expect, it } from 'vitest';
import { expectSoundLayout, leastClearance } from './support.js';

describe('layoutOf', () => {
  it.each(rulesetIds)('gives each city of %s its room, clear of the links of others', (id) => {
    expect(leastClearance(expectSoundLayout(id))).toBeGreaterThan(25);
  });

  it('keeps the world the right way round', () => {
    const { cities } = layoutOf('base');
    const sorted = (axis, ids) => [...ids].sort((a, b) => cities[a][axis] - cities[b][axis]);
    const eastward = ['san-francisco', 'new-york', 'paris', 'cairo', 'delhi', 'hong-kong', 'tokyo'];
    const southward = ['st-petersburg', 'istanbul', 'cairo', 'khartoum', 'johannesburg'];
    expect(sorted('x', eastward)).toEqual(eastward);
    expect(sorted('y', southward)).toEqual(southward);
  });

  it('takes the three links across the Pacific off one edge and in at the other', () => {
    const { links, width } = layoutOf('base');
    const wrapping = links.filter(({ wraps }) => wraps);
    expect(wrapping.map(({ from, to, lines }) => [from, lines[0][1].x, to, lines[1][1].x])).toEqual([
      ['los-angeles', 0, 'sydney', width],
      ['manila', width, 'san-francisco', 0],
      ['san-francisco', 0, 'tokyo', width],
    ]);
    for (const { lines } of wrapping) expect(lines[0][1].y).toBe(lines[1][1].y);
    expect(layoutOf('hot-zone-north-america').links.filter(({ wraps }) => wraps)).toEqual([]);
  });

  it('gives the same frozen JSON for an id, a state and a seat’s table', () => {
    const state = createGame({ seed: 1, players: 2 });
    const layout = layoutOf('base');
    expect(layoutOf(state)).toBe(layout);
    expect(layoutOf(seatView(state, 0).table)).toBe(layout);
    expect(JSON.parse(JSON.stringify(layout))).toEqual(layout);
    expect(Object.isFrozen(layout.cities.lima)).toBe(true);
  });

  it('refuses what names no game', () => {
    expect(() => layoutOf('legacy')).toThrow(/^ruleset: .*"legacy"/);
  });
});
