// Tells an example step by step.
import { parseAction } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import { link } from '../chapters.js';
import { escaped, numbered } from '../markdown.js';
import { GAME_NAMES, sentence } from '../words.js';
import { playerAt, tellFacts } from './facts.js';
import type { AnyState, Played, Replay } from './replay.js';
import { tellDeal, tellPosition } from './start.js';

/** The refusals of what is no action of this game, and so has no label. */
const UNLABELLED = ['malformed-action', 'not-in-ruleset', 'not-a-city-card'];

function sentBy(seat: number | null | undefined, state: AnyState): string {
  if (seat === undefined) return '';
  return ` (sent by ${seat === null ? 'a spectator' : playerAt(state, seat)})`;
}

/** A run of one sentence, such as an epidemic's three cubes, is told once. */
function withoutRepeats(sentences: readonly string[]): string[] {
  return sentences.flatMap((each, index) => {
    if (each === sentences[index - 1]) return [];
    let times = 1;
    while (sentences[index + times] === each) times++;
    return times > 1 ? each.replace(/\.$/, `, ${times} times.`) : each;
  });
}

function tellStep(each: Played): string {
  const { state } = each;
  if ('facts' in each) return `_${tellFacts(each.facts, state)}_`;
  if ('refused' in each) {
    const { code, message, rule } = each.refusal;
    const label = UNLABELLED.includes(code)
      ? `\`${JSON.stringify(each.refused)}\``
      : `“${en.action(state, parseAction(each.refused, state.ruleset))}”`;
    return `${label}${sentBy(each.seat, state)} is **refused**. ${message} (${link(rule)}).`;
  }
  const told = each.effects
    .filter(({ type }) => type !== 'action-spent')
    .map((effect) => en.effect(state, effect));
  return `**${sentence(en.action(state, each.action) + sentBy(each.seat, state))}** ${withoutRepeats(told).join(' ')}`;
}

/** The example, folded under its title, and then its `figure`. The title names the game if `named`. */
export function tellExample(
  { example, start, steps }: Replay,
  named: boolean,
  figure: readonly string[],
): string {
  const title = `${escaped(example.title)}${named ? ` (${GAME_NAMES[start.ruleset]})` : ''}`;
  return [
    `<details${figure.length > 0 ? ' open' : ''}>\n<summary>${title}</summary>`,
    'position' in example ? tellPosition(example.position, start) : tellDeal(example.options, start),
    numbered(steps.map(tellStep)),
    ...figure,
    '</details>',
  ].join('\n\n');
}
