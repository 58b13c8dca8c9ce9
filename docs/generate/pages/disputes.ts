import type { RuleId } from 'pandemic-rules';
import { disputes, ruleById } from 'pandemic-rules/rulebook';
import { link } from '../chapters.js';
import type { Page } from '../markdown.js';

/** Says so where an answer rests on anything but the published rules. */
function cite(id: RuleId): string {
  const { basis } = ruleById(id);
  return basis === 'rulebook' ? link(id) : `${link(id)} (${basis.replace('-', ' ')})`;
}

export function disputesPage(): Page {
  return {
    file: 'disputes.md',
    title: 'Table disputes',
    summary: 'Answers to the usual questions, each with its rules',
    blocks: [
      'The answers are for Pandemic, and name Hot Zone where it differs. Each rule has examples that show it at work.',
      ...disputes.flatMap(({ topic, question, answer, rules }, index) => [
        ...(topic === disputes[index - 1]?.topic ? [] : [`## ${topic}`]),
        `### ${question}`,
        `${answer} See ${rules.map(cite).join(', ')}.`,
      ]),
    ],
  };
}
