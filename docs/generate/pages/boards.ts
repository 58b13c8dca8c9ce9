import { cityOf, rulesetIds, rulesetOf, type RulesetId } from 'pandemic-rules';
import { toSvg } from 'pandemic-rules/diagram';
import { en } from 'pandemic-rules/text';
import { link } from '../chapters.js';
import { table, type Page } from '../markdown.js';
import { GAME_NAMES } from '../words.js';

const SOURCES: Readonly<Record<RulesetId, string>> = {
  base: 'The links agree across twelve public implementations. Populations are the cards’ figures, by the majority of six public transcriptions. The coordinates that `cityOf` gives are from GeoNames (CC BY 4.0).',
  'hot-zone-north-america': `Three links rest on one source: Dallas to New Orleans, Monterrey to New Orleans, and Havana to Mexico City (${link('game.board.hot-zone')}). The populations are stand-ins, not the printed ones (${link('setup.first-player.hot-zone')}), and the coordinates that \`cityOf\` gives are approximate.`,
};

function boardFile(id: RulesetId): string {
  return `pictures/board-${id}.svg`;
}

function section(id: RulesetId): string[] {
  const { cities, colors, links } = rulesetOf(id);
  const infos = cities.map((city) => cityOf(id, city));
  const rows = colors.flatMap((color) =>
    infos
      .filter((city) => city.color === color)
      .map(({ name, population, neighbors }) => [
        name,
        en.name(color),
        population.toLocaleString('en-US'),
        neighbors.map((city) => en.name(city)).join(', '),
      ]),
  );
  return [
    `## ${GAME_NAMES[id]}`,
    `![The cities and links of ${GAME_NAMES[id]}, as listed below](${boardFile(id)})`,
    `${cities.length} cities and ${links.length} two-way links ([full size](${boardFile(id)})). ${SOURCES[id]}`,
    table(['City', 'Color', 'Population', 'Linked to'], rows),
  ];
}

export function boardsPage(): Page {
  return {
    file: 'boards.md',
    title: 'The boards',
    summary: 'Every city and link, as pictures and as tables',
    blocks: [
      'These pictures, and those of the examples, are [diagrams](../diagrams.md), not maps. `rulesetOf` gives the same cities and links as data.',
      ...rulesetIds.flatMap(section),
    ],
    pictures: new Map(rulesetIds.map((id) => [boardFile(id), toSvg(id)])),
  };
}
