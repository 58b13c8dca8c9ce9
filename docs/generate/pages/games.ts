import { rulesetIds, rulesetOf, type RuleId, type Ruleset, type RulesetId } from 'pandemic-rules';
import { rules, type Basis, type Rule } from 'pandemic-rules/rulebook';
import { ALL_RULES, link, links } from '../chapters.js';
import { bullets, table, type Page } from '../markdown.js';
import { and, GAME_NAMES, names, type Game } from '../words.js';
import { gamesOf } from './chapter.js';

type Row = readonly [
  label: string,
  cell: (ruleset: Ruleset<RulesetId>) => string | number,
  ...rules: RuleId[],
];

const yesIf = (fact: boolean): string => (fact ? 'Yes' : 'No');

// prettier-ignore
const ROWS: readonly Row[] = [
  ['`ruleset`', ({ id }) => `\`${id}\``],
  ['Cities', ({ cities }) => cities.length, 'game.board'],
  ['Diseases to cure', ({ colors }) => names(colors), 'ending.win'],
  ['Cubes of each color', ({ cubesPerColor }) => cubesPerColor, 'game.components'],
  ['The outbreak that loses', ({ losingOutbreak }) => `${losingOutbreak}th`, 'ending.outbreaks'],
  ['Infection rate, by epidemics', ({ infectionRates }) => infectionRates.join(', '), 'game.infection-rate'],
  ['Cubes at setup', ({ setupCubes }) => setupCubes.join(', '), 'setup.infection'],
  ['Starting hand for 2, 3, 4 players', ({ startingHand }) => Object.values(startingHand).join(', '), 'setup.hands'],
  ['Epidemics, by difficulty', ({ difficulties }) =>
    Object.values(difficulties).map(({ epidemics }) => epidemics).join(', '), 'setup.player-deck'],
  ['Crises, by difficulty', ({ difficulties }) =>
    Object.values(difficulties).map((level) => level.epidemics * level.crisesPerPile).join(', '),
    'setup.player-deck.hot-zone'],
  ['Open hands', ({ openHands }) => (openHands === 'always' ? 'Always' : `At ${names(openHands)}`), 'setup.open-hands'],
  ['Hand limit', ({ handLimit }) => handLimit, 'hand.limit'],
  ['Cards for a cure', ({ cureCards }) => cureCards, 'cure.cards'],
  ['Research stations', ({ maxStations }) => maxStations, 'station.limit', 'station.fixed'],
  ['Build and Shuttle Flight', ({ actions }) => yesIf(actions.includes('build-station')), 'station.fixed'],
  ['Eradication', ({ eradication }) => yesIf(eradication), 'eradication.none'],
  ['Roles', ({ roles }) => names(roles)],
  ['The Dispatcher flies teammates', (game) => yesIf(game.dispatcherFlies), 'role.dispatcher.drive-only'],
  ['Teammates take any card from the Researcher', (game) => yesIf(game.takeFromResearcher), 'role.researcher.own-turn'],
  ['Events', ({ events }) => names(events)],
  ['Events between infection cards', (game) => yesIf(game.eventsBetweenInfections), 'event.inside-infect-step'],
];

/** What some summaries say, and the rule that holds instead. */
const SLIPS: readonly (readonly [string, RuleId])[] = [
  ['A Shuttle Flight costs the Dispatcher a card', 'role.dispatcher.move'],
  ['Only an empty player deck loses, not one with a single card', 'ending.player-deck'],
  ['Removing the last cube of a cured disease does nothing', 'eradication.moment'],
  ['Not even Resilient Population can be played inside an epidemic', 'event.inside-epidemic'],
  ['The hand limit is obeyed before a drawn epidemic resolves', 'hand.after-draw'],
];

function brinkRules(basis: Basis): Rule<Game>[] {
  return ALL_RULES.filter((rule) => rule.basis === basis && rule.rulesets.includes('on-the-brink'));
}

function summaryOf({ id, title, text }: Rule<Game>): string {
  return `${link(id, title)}. ${text}`;
}

export function gamesPage(): Page {
  const unconfirmed = rules.filter(({ basis }) => basis === 'unconfirmed');
  const houseRules = rules.filter(({ basis }) => basis === 'house-rule');
  return {
    file: 'games.md',
    title: 'The games',
    summary: 'Pandemic and Hot Zone side by side, the sources, and the house rules',
    blocks: [
      `The library plays ${and(rulesetIds.map((id) => rulesetOf(id).name))}. Hot Zone is a shorter game on a smaller board, and follows Pandemic wherever this page names no difference. Pandemic can also be played with its first expansion, [On the Brink](#on-the-brink).`,
      '## Side by side',
      table(
        ['', ...rulesetIds.map((id) => GAME_NAMES[id]), 'Rule'],
        ROWS.map(([label, cell, ...ids]) => [
          label,
          ...rulesetIds.map((id) => String(cell(rulesetOf(id)))),
          links(ids),
        ]),
      ),
      `Hot Zone also has [crises](crises.md), and its infection deck can run out and be reshuffled (${link('infection.no-loss')}).`,
      '## What is unconfirmed',
      `**The publisher’s rulebook for Hot Zone was not available.** Most of its rules here come from a published summary, the printed role and action cards, or several sources that agree. These ${unconfirmed.length} rest on one fan implementation or on an assumption, and may differ from the game in your box:`,
      bullets(unconfirmed.map(summaryOf)),
      'On [Hot Zone’s board](boards.md#hot-zone), three links and all populations are unconfirmed, as listed above, and the coordinates are approximate. Its cities and colors agree across two sources.',
      '## On the Brink',
      'The expansion adds [six roles, a fifth player and Legendary](on-the-brink.md), [eight events](on-the-brink-events.md), and two challenges, [Virulent Strain](virulent-strain.md) and [Mutation](mutation.md). The library follows its 2013 edition. The Bio-Terrorist challenge is not implemented.',
      `**The publisher’s rulebook for On the Brink was not available.** What is marked as its published rules is known through a detailed fan guide and a separate rules audit. Where those leave a point open, ${brinkRules('ruling').length} rulings decide it. Thinly sourced, and so unconfirmed:`,
      bullets(brinkRules('unconfirmed').map(summaryOf)),
      '## House rules',
      'Published summaries of the rules differ from the rulebook on these points. Each is off unless `houseRules` names it.',
      bullets(
        houseRules.map(
          (rule) =>
            `${link(rule.id, `\`${rule.id.replace('house.', '')}\``)} (${gamesOf(rule)}). ${rule.text}`,
        ),
      ),
      '## What is not implemented',
      'Five more differences in those summaries are taken as slips or shorthand, and cannot be turned on:',
      bullets(SLIPS.map(([slip, id]) => `${slip}. The rule is ${link(id)}.`)),
    ],
  };
}
