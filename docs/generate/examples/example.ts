// Replays an example, and tells it step by step.
import {
  check,
  createGame,
  createPosition,
  parseAction,
  step,
  type GameState,
  type RulesetId,
} from 'pandemic-rules';
import type { ActionStep, Example, RefusalStep } from 'pandemic-rules/rulebook';
import { en } from 'pandemic-rules/text';
import { link } from '../chapters.js';
import { escaped, numbered } from '../markdown.js';
import { GAME_NAMES, sentence } from '../words.js';
import { playerAt, tellFacts } from './facts.js';
import { tellDeal, tellPosition } from './start.js';

type AnyState = GameState<RulesetId>;

/** The refusals of what is no action of this game, and so has no label. */
const UNLABELLED = ['malformed-action', 'not-in-ruleset', 'not-a-city-card'];

function sentBy({ seat }: ActionStep | RefusalStep, state: AnyState): string {
  if (seat === undefined) return '';
  return ` (sent by ${seat === null ? 'a spectator' : playerAt(state, seat)})`;
}

function tellRefusal(each: RefusalStep, state: AnyState): string {
  const verdict = check(state, each.refused, each.seat === undefined ? undefined : { seat: each.seat });
  if (verdict.ok) throw new Error(`The engine allows ${JSON.stringify(each.refused)}`);
  const label = UNLABELLED.includes(verdict.code)
    ? `\`${JSON.stringify(each.refused)}\``
    : `“${en.action(state, parseAction(each.refused))}”`;
  return `${label}${sentBy(each, state)} is **refused**. ${verdict.message} (${link(verdict.rule)}).`;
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

function tellSteps({ steps }: Example, start: AnyState): string[] {
  const lines: string[] = [];
  let state = start;
  for (const each of steps) {
    if ('action' in each) {
      const before = state;
      const { state: after, effects } = step(before, each.action);
      const told = effects
        .filter(({ type }) => type !== 'action-spent')
        .map((effect) => en.effect(before, effect));
      lines.push(
        `**${sentence(en.action(before, each.action) + sentBy(each, before))}** ${withoutRepeats(told).join(' ')}`,
      );
      state = after;
    } else if ('refused' in each) {
      lines.push(tellRefusal(each, state));
    } else {
      lines.push(`_${tellFacts(each.facts, state)}_`);
    }
  }
  return lines;
}

/** The example, folded under its title. The title names the game if `named`. */
export function tellExample(example: Example, named: boolean): string {
  const state = 'position' in example ? createPosition(example.position) : createGame(example.options);
  const start =
    'position' in example ? tellPosition(example.position, state) : tellDeal(example.options, state);
  const title = `${escaped(example.title)}${named ? ` (${GAME_NAMES[state.ruleset]})` : ''}`;
  return [
    `<details>\n<summary>${title}</summary>`,
    start,
    numbered(tellSteps(example, state)),
    '</details>',
  ].join('\n\n');
}
