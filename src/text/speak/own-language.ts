// Someone's own implementation of `Language` has no phrasebook. Here it borrows the English one, so that every
// function that takes a language takes it too.
import type { GameId } from '../../model/games.js';
import { refuseArgument } from './entry.js';
import type { Language } from '../language.js';
import { phrasebook as english } from '../languages/en/phrasebook.js';
import { Namer } from './namer.js';
import type { Phrasebook } from '../phrasebook/phrasebook.js';
import { replaceNames } from './replace.js';
import type { GivenTable } from './scene.js';
import { languageOf, voiceBehind } from './speak.js';
import { plainVoice, type Voice } from './voice.js';

const borrowed = /* @__PURE__ */ new WeakMap<object, Voice>();

/** A language that was written for the released games has no names for later ones, and may throw for them. */
function ownName(language: Language<GameId>, id: string): string | undefined {
  try {
    return language.name(id);
  } catch {
    return undefined;
  }
}

function borrow(own: Language<GameId>): Voice {
  const names = Object.entries(english.names).map(([id, name]) => [id, ownName(own, id) || name]);
  const { tag, direction = 'ltr', aliases } = own;
  const voice = {
    ...plainVoice({ ...english, tag, direction, aliases, names: Object.fromEntries(names) }),
    own,
  };
  borrowed.set(own, voice);
  return voice;
}

/** The words behind any language. */
export function voiceOf(language: Language<GameId>, path = 'language'): Voice {
  if (typeof language?.name !== 'function' || !language.aliases) {
    refuseArgument(path, 'a Language, such as the export of pandemic-rules/text/fr', language);
  }
  return voiceBehind(language) ?? borrowed.get(language) ?? borrow(language);
}

/** The own language's text, with each name that the voice has changed put in its place. */
function renamed(voice: Voice, own: Language<GameId>, text: string, table?: GivenTable): string {
  const usual: Readonly<Record<string, string>> = voiceOf(own).book.names;
  const namer = new Namer(voice, { roles: table?.players.map(({ role }) => role) });
  const pairs = Object.entries(usual).flatMap(([id, name]) => {
    const noun = namer.holder(id);
    const articles = noun.kind === 'person' ? ['', 'the ', 'The '] : [''];
    return articles.map((article): [string, string] => [article + name, `${noun}`]);
  });
  return replaceNames(text, new Map(pairs));
}

/** The language of a voice. One that began as someone's own keeps their sentences, where it has no new ones. */
export function derivedLanguage(voice: Voice): Language<GameId> {
  const { own, book } = voice;
  if (!own) return languageOf(voice);
  const spoken = languageOf(voice);
  const isNew = (section: keyof Phrasebook, key?: string): boolean =>
    Object.entries(book[section]).some(
      ([each, words]) => each === (key ?? each) && words !== Reflect.get(english[section] as object, each),
    );
  const say = (isNew: boolean, words: (language: Language<GameId>) => string, table?: GivenTable): string =>
    isNew ? words(spoken) : renamed(voice, own, words(own), table);
  return languageOf(voice, {
    describe: (id, ruleset) => say(isNew('descriptions', id), (it) => it.describe(id, ruleset)),
    action: (table, action) =>
      say(
        action?.type === 'continue' ? isNew('steps') : isNew('labels', action?.type),
        (it) => it.action(table, action),
        table,
      ),
    effect: (table, effect) => say(isNew('effects', effect?.type), (it) => it.effect(table, effect), table),
    refusal: (refusal) => say(isNew('refusals', refusal?.code), (it) => it.refusal(refusal)),
    decision: (table) => say(isNew('decisions'), (it) => it.decision(table), table),
    table: (table) => say(isNew('table'), (it) => it.table(table), table),
  });
}
