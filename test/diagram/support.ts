import { rulesetOf } from 'pandemic-rules';
import { layoutOf } from 'pandemic-rules/diagram';
import { expect } from 'vitest';

/** Checks all that `Layout` promises. */
export function expectSoundLayout(source) {
  const { cities, links } = rulesetOf(source);
  const layout = layoutOf(source);
  const { width, height } = layout;
  expect(Object.keys(layout.cities).sort()).toEqual([...cities].sort());
  const faults = cities.flatMap((city, index) => {
    const a = layout.cities[city];
    const onMap = a.x >= 56 && a.x <= width - 56 && a.y >= 42 && a.y <= height - 42;
    const crowding = cities.slice(0, index).filter((other) => {
      const [across, down] = ['x', 'y'].map((axis) => Math.abs(a[axis] - layout.cities[other][axis]));
      return (across < 112 && down < 84) || Math.hypot(across, down) <= width / 40;
    });
    return [
      ...(onMap ? [] : [`${city} is off the map`]),
      ...crowding.map((other) => `${city} meets ${other}`),
    ];
  });
  expect(faults).toEqual([]);
  expect(layout.links.map(({ from, to }) => [from, to])).toEqual(links);
  const ends = layout.links.map(({ wraps, lines }) => (wraps ? lines.map(([start]) => start) : lines.flat()));
  expect(ends).toEqual(links.map((link) => link.map((city) => layout.cities[city])));
  return layout;
}

/** How near a link comes to a city that it does not join. */
export function leastClearance({ cities, links }) {
  const toLine = (point, [a, b]) => {
    const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
    const share = Math.max(0, Math.min(1, along / ((b.x - a.x) ** 2 + (b.y - a.y) ** 2)));
    return Math.hypot(a.x + share * (b.x - a.x) - point.x, a.y + share * (b.y - a.y) - point.y);
  };
  return Math.min(
    ...links.flatMap(({ from, to, lines }) =>
      Object.keys(cities)
        .filter((city) => city !== from && city !== to)
        .flatMap((city) => lines.map((line) => toLine(cities[city], line))),
    ),
  );
}

const unescaped = (text) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** The words of each element of one name. */
export function wordsIn(svg, tag = 'text') {
  return [...svg.matchAll(new RegExp(`<${tag}[^>]*>([^<]*)</${tag}>`, 'g'))].map(([, text]) =>
    unescaped(text),
  );
}

export function citiesIn(svg) {
  return [...svg.matchAll(/data-city="([^"]*)"/g)].map(([, city]) => unescaped(city));
}

/** The markup of one city. */
export function markOf(svg, city) {
  return svg.split('<g data-city=').find((part) => part.startsWith(`"${city}"`));
}
