import { rulesetOf, type GameId } from 'pandemic-rules';
import type { SetupOptions, Tracker } from 'pandemic-rules/tabletop';
import { en as english, nameOf, type Describable, type Language } from 'pandemic-rules/text';
import { de as german } from 'pandemic-rules/text/de';
import { fa as persian } from 'pandemic-rules/text/fa';
import { fr as french } from 'pandemic-rules/text/fr';
import { ja as japanese } from 'pandemic-rules/text/ja';
import { createContext, use, useMemo, type ReactNode } from 'react';
import type { Color, Ruleset, Table } from '../game/types';
import { de } from './de';
import { en, type Labels } from './en';
import { fa } from './fa';
import { fr } from './fr';
import { ja } from './ja';

/** All that is needed to speak one language: the library's words, the interface's labels, and formats. */
interface Voice {
  readonly language: Language;
  readonly labels: Labels;
  number(value: number): string;
  percent(share: number): string;
  list(items: readonly string[]): string;
}

/** A language for one game, whose board has its own names and whose variant its own numbers. */
interface Words extends Voice {
  readonly ruleset: Ruleset;
  /** The cards of the infection deck, each once. */
  readonly deck: readonly string[];
  /** The name of any id, a custom board's cities included. */
  name(id: string): string;
  describe(id: string): string;
  isEvent(id: unknown): boolean;
  /** The color of a city, a bonus card or a disease. */
  colorOf(id: string): Color | undefined;
}

function voiceOf(language: Language, labels: Labels): Voice {
  const lists = new Intl.ListFormat(language.tag);
  return {
    language,
    labels,
    number: new Intl.NumberFormat(language.tag).format,
    // A small chance must not read as none.
    percent: (share) =>
      share.toLocaleString(language.tag, { style: 'percent', maximumFractionDigits: share < 0.01 ? 1 : 0 }),
    list: (items) => lists.format(items),
  };
}

export const VOICES = {
  en: voiceOf(english, en),
  de: voiceOf(german, de),
  fr: voiceOf(french, fr),
  fa: voiceOf(persian, fa),
  ja: voiceOf(japanese, ja),
};

export type Tag = keyof typeof VOICES;
export const TAGS = Object.keys(VOICES) as Tag[];

/** The first of the browser's languages that the game speaks. */
export function browserTag(): Tag {
  return navigator.languages.flatMap((wish) => TAGS.filter((tag) => tag === wish.split('-')[0]))[0] ?? 'en';
}

const WordsContext = createContext<Words | null>(null);

/** A table, a tracker, or the options of a setup. */
type Named = Table | Tracker | (SetupOptions<GameId> & { readonly ruleset: GameId });

/** Gives its children the words for a game, in the language of `tag`. */
export function WordsFor({ game, tag, children }: { game: Named; tag: Tag; children: ReactNode }): ReactNode {
  const voice = VOICES[tag];
  const ruleset = rulesetOf(game);
  const own = 'kind' in game ? game.settings.infectionCards : undefined;
  // Any table of a game gives the same names, so a move leaves these words as they are.
  const words = useMemo(
    (): Words => ({
      ...voice,
      ruleset,
      deck: [...new Set(own ?? ruleset.infectionCards)],
      name: (id) => nameOf(game, id, voice.language),
      describe: (id) => voice.language.describe(id as Describable, game),
      isEvent: (id) => ruleset.events.some((event) => event === id),
      colorOf: (id) =>
        ruleset.board[id]?.color ??
        ruleset.colors.find((color) => id === color || id.startsWith(`bonus-${color}-`)),
    }),
    [voice, ruleset, own],
  );
  return <WordsContext value={words}>{children}</WordsContext>;
}

export function useWords(): Words {
  const words = use(WordsContext);
  if (!words) throw new Error('useWords needs a WordsFor above it');
  return words;
}
