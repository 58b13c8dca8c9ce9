import { cityOf, rulesetOf, type GameId, type RulesetId, type Variant } from 'pandemic-rules';
import { toSvg } from 'pandemic-rules/diagram';
import { nameOf } from 'pandemic-rules/text';
import { table, text } from '../markdown.js';
import { image, type Page, type Site } from './page.js';

function section(site: Site, game: RulesetId | { ruleset: 'custom'; variant: Variant }): string[] {
  const { id, cities, colors, links } = rulesetOf<GameId>(game);
  const name = (city: string): string => text(nameOf<GameId>(game, city, site.text));
  const infos = cities.map((city) => cityOf<GameId>(game, city));
  const rows = colors.flatMap((color) =>
    infos
      .filter((city) => city.color === color)
      .map((city) => [
        name(city.id),
        name(color),
        site.list([city.population]),
        site.list(city.neighbors.map(name)),
      ]),
  );
  const title = site.boxNames([id]);
  return [
    `## ${text(title)}`,
    image(site, `board-${id}`, title, toSvg<GameId>(game, { language: site.text })),
    text(site.say('page.board-size', { cities: cities.length, links: links.length })),
    table(
      (['city', 'color', 'population', 'links'] as const).map((key) => text(site.say(`page.${key}`))),
      rows,
    ),
  ];
}

export function boardsPage(site: Site): Page {
  // An expansion is played on the board of the box that it builds on.
  const boxed = site.boxes.filter((id) => rulesetOf(id).boxes.length === 1);
  const variant = site.table?.settings.variant;
  const games = variant?.board ? [{ ruleset: 'custom' as const, variant }] : boxed;
  return {
    name: 'boards',
    title: site.say('page.boards'),
    blocks: games.flatMap((game) => section(site, game)),
  };
}
