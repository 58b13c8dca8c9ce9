import { createGame, legalActions, rulesetIds, rulesetOf, step } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fa } from 'pandemic-rules/text/fa';
import { fr } from 'pandemic-rules/text/fr';
import { ja } from 'pandemic-rules/text/ja';

export const LANGUAGES = [en, de, fa, fr, ja];
export const RULESETS = rulesetIds.map((id) => rulesetOf(id));

/** Every step of a game in which each type of legal action is about as likely as any other. */
export function playthrough(options) {
  const steps = [];
  let state = createGame(options);
  while (!state.outcome) {
    const legal = legalActions(state);
    const types = [...new Set(legal.map(({ type }) => type))];
    const ofType = legal.filter(({ type }) => type === types[(state.tick * 7 + options.seed) % types.length]);
    const action = ofType[(state.tick * 13) % ofType.length];
    const next = step(state, action);
    steps.push({ before: state, legal, action, effects: next.effects, after: next.state });
    state = next.state;
  }
  return steps;
}
