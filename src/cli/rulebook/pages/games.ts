import { rulesetOf, type GameId, type RuleId, type RulesetId } from 'pandemic-rules';
import type { Nameable } from 'pandemic-rules/text';
import { gameValues } from '../../../rulebook/values.js';
import type { AnyRuleset } from '../../../model/ruleset.js';
import { labelOf } from '../examples/facts.js';
import { bullets, table, text } from '../markdown.js';
import { link, wordsOf, type Page, type Site } from './page.js';

/** Some of the values that the rules are written over, each with the rule that tells of it. */
const NUMBERS: Readonly<Record<string, RuleId>> = {
  playerCounts: 'game.team',
  startingHands: 'setup.hands',
  cities: 'game.board',
  colors: 'ending.win',
  cubesPerColor: 'game.components',
  maxStations: 'game.components',
  setupCubes: 'setup.infection',
  actionsPerTurn: 'turn.actions',
  handLimit: 'hand.limit',
  cureCards: 'cure.cards',
  infectionRates: 'game.infection-rate',
  losingOutbreak: 'ending.outbreaks',
};

function numbers(site: Site): string {
  const games = (site.table ? [site.table] : site.boxes).map((game) => rulesetOf<GameId>(game));
  const columns = games.map((game) => gameValues(game as AnyRuleset, site.language));
  return table(
    ['', ...games.map(({ id }) => site.boxNames([id])), site.say('page.rule')].map(text),
    Object.entries(NUMBERS).map(([key, rule]) => [
      labelOf(site, key),
      ...columns.map((values) => text(site.list([values[key]!]))),
      link(site, rule),
    ]),
  );
}

/** With the cards that only a challenge brings. */
function contentsOf(ruleset: RulesetId): Record<string, readonly string[]> {
  const { challenges, difficulties, houseRules } = rulesetOf(ruleset);
  const games = [{ ruleset }, ...challenges.map((challenge) => ({ ruleset, challenges: [challenge] }))];
  const all = (key: 'roles' | 'events' | 'crises' | 'strainCards'): string[] => [
    ...new Set(games.flatMap<string>((game) => rulesetOf(game)[key])),
  ];
  return {
    roles: all('roles'),
    events: all('events'),
    crises: all('crises'),
    strainCards: all('strainCards'),
    challenges,
    difficulty: Object.keys(difficulties),
    houseRules,
  };
}

/** What a box brings beyond those that it builds on, and what is known of it. */
function boxSection(site: Site, id: RulesetId): string[] {
  const parents = rulesetOf(id).boxes.filter((each) => each !== id);
  const inherited = parents.flatMap((parent) => Object.values(contentsOf(parent)).flat());
  const lines = Object.entries(contentsOf(id)).flatMap(([key, ids]) => {
    const names = ids
      .filter((each) => !inherited.includes(each))
      .map((each) => site.text.name(each as Nameable));
    return names.length > 0
      ? site.say('example.part', { label: labelOf(site, key), value: text(site.list(names)) })
      : [];
  });
  return [
    `## ${text(site.boxNames([id]))}`,
    ...(parents.length > 0 ? [text(site.say('page.builds-on', { boxes: site.boxNames(parents) }))] : []),
    text(site.say(`source.${id}`)),
    bullets(lines),
  ];
}

function unconfirmed(site: Site): string[] {
  const rules = site.rules.filter(({ basis }) => basis === 'unconfirmed');
  if (rules.length === 0) return [];
  const lines = rules.map((rule) =>
    site.say('example.part', {
      label: link(site, rule.id, wordsOf(site, rule, 'title')),
      value: wordsOf(site, rule, 'text'),
    }),
  );
  return [
    `## ${text(site.say('page.unconfirmed'))}`,
    text(site.say('page.unconfirmed-intro')),
    bullets(lines),
  ];
}

export function gamesPage(site: Site): Page {
  return {
    name: 'games',
    title: site.say('page.games'),
    blocks: [
      `## ${text(site.say('page.numbers'))}`,
      numbers(site),
      ...site.boxes.flatMap((id) => boxSection(site, id)),
      ...unconfirmed(site),
    ],
  };
}
