import type { RuleId } from 'pandemic-rules';
import { ruleById, type Rule } from 'pandemic-rules/rulebook';

/**
 * The anchor that GitHub and typedoc both give a rule's heading. The manual links to it, and not to the anchor of
 * the rule's id, since typedoc verifies only links to headings.
 */
export function headingAnchor({ title }: Rule): string {
  return title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

/** From a page of the manual. */
export function link(id: RuleId): string {
  const rule = ruleById(id);
  return `[\`${id}\`](rules/${rule.chapter}.md#${headingAnchor(rule)})`;
}
