// What the types of pandemic-rules/text promise. Compiled, never run.
import type { GameState, Refusal } from 'pandemic-rules';
import { briefing, createLanguage, en, parseMove, withNames, type Language } from 'pandemic-rules/text';

export function servesEveryGame(state: GameState<'custom'>, refusal: Refusal, own: Language) {
  const named = withNames(own, { players: ['Ana', null] });
  const move = parseMove('drive harbor', { ruleset: state, language: named });
  return [en.action(state, move), en.describe('scientist', state), en.refusal(refusal), briefing(state, own)];
}

export function keepsIdsApart(state: GameState) {
  // @ts-expect-error Dallas is no city of the base game
  en.action(state, { type: 'drive', to: 'dallas' });
  return parseMove('drive lima', { ruleset: state }) satisfies { type: string };
}

export const spanish: Language = createLanguage({
  labels: { drive: ({ to, pawn }) => `${pawn?.name ?? 'Conducir'} a ${to.name}` },
  effects: { epidemic: ({ count }) => count.toFixed() },
  // @ts-expect-error there is no such city
  names: { atlantis: 'Atlántida' },
  // @ts-expect-error this refusal has no color
  refusals: { 'not-linked': ({ color }) => `${color}` },
});
