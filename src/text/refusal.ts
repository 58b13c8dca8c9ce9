import { messageOf } from '../engine/messages.js';
import { englishName } from '../games/names.js';
import { isRecord } from '../model/guards.js';
import type { AnyReason } from '../model/wide.js';
import { entry, refuseArgument } from './entry.js';
import { cardsOf, GAMES } from './ids.js';
import { withArticle } from './intl.js';
import { Namer } from './namer.js';
import type { Noun } from './noun.js';
import { replaceNames } from './replace.js';
import type { Voice } from './voice.js';

function isNoun(value: unknown): value is Noun {
  return isRecord(value) && 'kind' in value;
}

const placeholder = (id: string): string => `<${id}>`;

/** What the engine's message has for a noun, and what to write in its place. */
function respellings(noun: Noun): [string, string][] {
  const { id, kind, name, given } = noun;
  const usual = englishName(id);
  const isUsual = !given && (kind === 'other' || name.toLowerCase() === id.replaceAll('-', ' '));
  if (kind === 'person') return ['The', 'the'].map((the) => [`${the} ${placeholder(id)}`, `${noun}`]);
  if (isUsual) return [[placeholder(id), usual]];
  const pairs: [string, string][] = [[placeholder(id), `${noun}`]];
  // A message writes out a color, and the card whose rule it gives.
  if (kind === 'color') pairs.push([id, `${noun}`], [`a ${id}`, withArticle(`${noun}`)]);
  else if (kind !== 'city') pairs.push([usual, `${noun}`]);
  return pairs;
}

/** English refusals are written once, in the engine, which knows none of a language's names. */
function englishWith(reason: AnyReason, params: object, namer: Namer): string {
  // This message has no names, and quotes the caller's own text.
  if (reason.code === 'malformed-action') return messageOf(reason);
  const nouns = [...GAMES.flatMap(cardsOf).map(namer.name), ...Object.values(params).flat().filter(isNoun)];
  return replaceNames(messageOf(reason, placeholder), new Map(nouns.flatMap(respellings)));
}

function boardOf({ names }: { readonly names?: unknown }): Map<string, string> | undefined {
  if (names === undefined) return undefined;
  if (!isRecord(names) || Object.values(names).some((name) => typeof name !== 'string')) {
    refuseArgument('refusal.names', 'the names that check gave', names);
  }
  return new Map(Object.entries(names as Record<string, string>));
}

export function refusalText(voice: Voice, reason: AnyReason & { readonly names?: unknown }): string {
  const sentence = entry(voice.book.refusals, reason?.code, 'refusal.code');
  const facts: unknown = reason.params;
  if (!isRecord(facts)) refuseArgument('refusal.params', 'the params that check gave', facts);
  // A refusal brings the role of the one seat that it names.
  const roles = Object.assign([], { [String(facts.player)]: facts.role });
  const namer = new Namer(voice, { roles, board: boardOf(reason) });
  const params = namer.withNouns(facts);
  return sentence(params, { name: namer.name, english: () => englishWith(reason, params, namer) });
}
