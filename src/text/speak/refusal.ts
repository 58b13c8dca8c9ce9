import { isRecord } from '../../model/guards.js';
import type { Namer as MessageNamer } from '../../model/message.js';
import { englishName } from '../../rulesets/names.js';
import { lower } from '../phrasebook/intl.js';
import type { Noun } from '../phrasebook/noun.js';
import type { RefusalContext } from '../phrasebook/phrasebook.js';
import { entry, refuseArgument } from './entry.js';
import { Namer } from './namer.js';
import type { Voice } from './voice.js';

/** A refusal of an action or a card. It needs no table, since it brings the roles and names that it mentions. */
interface Refused<Code> {
  readonly code: Code;
  readonly params: unknown;
  readonly names?: unknown;
}

/** Puts a language's names into the engine's English sentences. `params` are the refusal's, as nouns. */
function messageNamer(namer: Namer, params: object): MessageNamer {
  const cities = Object.values<Noun | undefined>({ ...params })
    .flat()
    .filter((noun) => noun?.kind === 'city');
  const player = (seat: number, article: string): string => {
    const noun = namer.player(seat);
    return noun.kind === 'person' ? `${noun}` : `${article} ${noun}`;
  };
  return {
    name: (id) => {
      const noun = cities.find((city) => city?.id === id) ?? namer.name(id);
      // The engine has shorter names for the types of action.
      return noun.kind === 'other' && !noun.given ? englishName(id) : `${noun}`;
    },
    hue: (color) => lower(namer.name(color)),
    the: (who) => player(who.player, 'the'),
    The: (who) => player(who.player, 'The'),
  };
}

function boardOf(names: unknown, path: string): Map<string, string> | undefined {
  if (names === undefined) return undefined;
  if (!isRecord(names) || Object.values(names).some((name) => typeof name !== 'string')) {
    refuseArgument(path, 'the names that came with it', names);
  }
  return new Map(Object.entries(names as Record<string, string>));
}

/** The roles of the seats that a refusal mentions, and its facts with a seat for each player. */
function seated(facts: Record<string, unknown>): { roles: string[]; facts: object } {
  const roles = Object.assign([], { [String(facts.player)]: facts.role });
  if (!Array.isArray(facts.seats)) return { roles, facts };
  const [giver, taker] = facts.seats;
  Object.assign(roles, { [giver]: facts.giver, [taker]: facts.taker });
  return { roles, facts: { ...facts, giver, taker } };
}

export function refusalText<Code extends string>(
  voice: Voice,
  sentences: Readonly<Record<Code, (params: never, context: RefusalContext) => string>>,
  engineMessage: (reason: never, namer: MessageNamer) => string,
  [path, reason]: readonly [path: string, reason: Refused<Code>],
): string {
  const sentence = entry(sentences, reason?.code, `${path}.code`);
  if (!isRecord(reason.params))
    refuseArgument(`${path}.params`, 'the params that came with it', reason.params);
  const { roles, facts } = seated(reason.params);
  const namer = new Namer(voice, { roles, board: boardOf(reason.names, `${path}.names`) });
  const params = namer.withNouns(facts, reason.code);
  const english = (): string => engineMessage(reason as never, messageNamer(namer, params));
  return sentence(params, { name: namer.name, english });
}
