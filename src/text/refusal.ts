import { messageOf } from '../engine/messages.js';
import { RULESETS } from '../games/lookup.js';
import { englishName } from '../games/names.js';
import { isRecord } from '../model/guards.js';
import type { Reason } from '../model/refusal.js';
import { entry, refuseArgument } from './entry.js';
import { cardsOf } from './ids.js';
import { withArticle } from './intl.js';
import { Namer } from './namer.js';
import type { Noun } from './noun.js';
import { replaceNames } from './replace.js';
import type { Voice } from './voice.js';

function isNoun(value: unknown): value is Noun {
  return isRecord(value) && 'kind' in value;
}

/** What the engine's message writes for a noun, and what to write in its place. */
function respellings(noun: Noun): [string, string][] {
  const usual = englishName(noun.id);
  if (noun.kind === 'person') return ['The', 'the'].map((the) => [`${the} ${usual}`, `${noun}`]);
  if (noun.name === usual) return [];
  if (noun.kind !== 'color') return [[usual, `${noun}`]];
  return [
    [noun.id, `${noun}`],
    [`a ${noun.id}`, withArticle(`${noun}`)],
  ];
}

/** English refusals are written once, in the engine, which knows none of a language's names. */
function englishWith(reason: Reason, params: object, namer: Namer): string {
  const nouns = [
    ...RULESETS.flatMap(cardsOf).map(namer.name),
    ...Object.values(params).flat().filter(isNoun),
  ];
  // A malformed action's message quotes the caller's own text.
  const pairs = reason.code === 'malformed-action' ? [] : nouns.flatMap(respellings);
  return replaceNames(messageOf(reason), new Map(pairs));
}

export function refusalText(voice: Voice, reason: Reason): string {
  const sentence = entry(voice.book.refusals, reason?.code, 'refusal.code');
  const facts: unknown = reason.params;
  if (!isRecord(facts)) refuseArgument('refusal.params', 'the params that check gave', facts);
  // A refusal brings the role of the one seat that it names.
  const roles = Object.assign([], { [String(facts.player)]: facts.role });
  const namer = new Namer(voice, { roles });
  const params = namer.withNouns(facts);
  return sentence(params, { name: namer.name, english: () => englishWith(reason, params, namer) });
}
