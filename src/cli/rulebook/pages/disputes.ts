import type { RuleId } from 'pandemic-rules';
import { listDisputes, ruleById } from 'pandemic-rules/rulebook';
import { anchor, text } from '../markdown.js';
import { englishUnless, link, mark, type Page, type Site } from './page.js';

/** Says so where an answer rests on anything but the published rules. */
function cite(site: Site, id: RuleId): string {
  const { basis } = ruleById(id);
  return basis === 'rulebook' ? link(site, id) : `${link(site, id)} (${mark(site, basis)})`;
}

export function disputesPage(site: Site): Page {
  const disputes = listDisputes(site.options);
  return {
    name: 'disputes',
    title: site.say('page.disputes'),
    blocks: disputes.flatMap(({ id, topic, question, answer, rules }, index) => [
      ...(topic === disputes[index - 1]?.topic ? [] : [`## ${text(topic)}`]),
      anchor(id),
      `### ${englishUnless(site.language.disputes[id], text(question))}`,
      englishUnless(site.language.disputes[id], text(answer)),
      site.say('page.see-also', { rules: site.list(rules.map((rule) => cite(site, rule))) }),
    ]),
  };
}
