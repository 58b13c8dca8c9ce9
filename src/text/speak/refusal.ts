import { englishName } from '../../rulesets/names.js';
import { isRecord } from '../../model/guards.js';
import { entry, refuseArgument } from './entry.js';
import { cardsOf, GAMES } from '../phrasebook/ids.js';
import { withArticle } from '../phrasebook/intl.js';
import { Namer } from './namer.js';
import type { Noun } from '../phrasebook/noun.js';
import type { RefusalContext } from '../phrasebook/phrasebook.js';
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
  const isUsual = !given && (kind === 'other' || name === usual);
  if (kind === 'person') {
    return ['The', 'the'].flatMap((the) =>
      [placeholder(id), usual].map((role): [string, string] => [`${the} ${role}`, `${noun}`]),
    );
  }
  if (isUsual) return [[placeholder(id), usual]];
  const pairs: [string, string][] = [[placeholder(id), `${noun}`]];
  // A message writes out a color, and the card whose rule it gives.
  if (kind === 'color') pairs.push([id, `${noun}`], [`a ${id}`, withArticle(`${noun}`)]);
  else if (kind !== 'city') pairs.push([usual, `${noun}`]);
  return pairs;
}

/** English is written once, in the engine, which knows none of a language's names. */
function englishWith(message: string, params: object, namer: Namer): string {
  // Such a message names nothing, and quotes the caller's own text.
  if ('found' in params) return message;
  const nouns = [...GAMES.flatMap(cardsOf).map(namer.name), ...Object.values(params).flat().filter(isNoun)];
  return replaceNames(message, new Map(nouns.flatMap(respellings)));
}

function boardOf(names: unknown, path: string): Map<string, string> | undefined {
  if (names === undefined) return undefined;
  if (!isRecord(names) || Object.values(names).some((name) => typeof name !== 'string')) {
    refuseArgument(path, 'the names that came with it', names);
  }
  return new Map(Object.entries(names as Record<string, string>));
}

/** A refusal of an action or a card. It needs no table, since it brings the roles and names that it mentions. */
interface Refused<Code> {
  readonly code: Code;
  readonly params: unknown;
  readonly names?: unknown;
}

export function refusalText<Code extends string>(
  voice: Voice,
  sentences: Readonly<Record<Code, (params: never, context: RefusalContext) => string>>,
  engineMessage: (reason: never, name: (id: string) => string) => string,
  [path, reason]: readonly [path: string, reason: Refused<Code>],
): string {
  const sentence = entry(sentences, reason?.code, `${path}.code`);
  const facts = reason.params;
  if (!isRecord(facts)) refuseArgument(`${path}.params`, 'the params that came with it', facts);
  const roles = Object.assign([], { [String(facts.player)]: facts.role });
  const namer = new Namer(voice, { roles, board: boardOf(reason.names, `${path}.names`) });
  const params = namer.withNouns(facts);
  const english = (): string => englishWith(engineMessage(reason as never, placeholder), params, namer);
  return sentence(params, { name: namer.name, english });
}
