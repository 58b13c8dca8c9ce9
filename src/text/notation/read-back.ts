// Reads a label. It needs no grammar of any language: it writes the label of each action that the names in the
// text could make, and compares.
import { distinct } from '../../model/collections.js';
import { CARDS_PER_DRAW } from '../../model/state.js';
import type { AnyAction } from '../../model/wide.js';
import type { LabelContext } from '../phrasebook/phrasebook.js';
import { candidates } from './candidates.js';
import type { Dictionary } from './dictionary.js';
import { ambiguous } from './error.js';
import { fold, spaced } from './fold.js';
import { notationOf } from './format.js';
import { partsOf } from './grammar.js';
import { mentionsIn, type Mentions } from './mentions.js';

/** What the labels in a text may have been written with: one context for each city that it names. */
function contextsOf({ namer, ruleset }: Dictionary, mentions: Mentions, text: string): LabelContext[] {
  const [first = 0, second = first] = (spaced(text).match(/\d+/g) ?? []).map(Number);
  // A card's number is never more than their count, whichever the language puts first.
  const infection = { card: Math.min(first, second), of: Math.max(first, second) };
  return distinct([...mentions.values('city'), ruleset.start]).map((city) => ({
    name: namer.name,
    here: namer.city(String(city)),
    infection,
    draw: first || CARDS_PER_DRAW,
  }));
}

/** Each label that an action can have: wherever the current player stands, and whatever `continue` would do. */
function labelsOf({ namer, voice }: Dictionary, action: AnyAction, contexts: LabelContext[]): string[] {
  const { labels, steps } = voice.book;
  const nouns = namer.withNouns(action, action.type);
  const write = (context: LabelContext): string[] => [
    labels[action.type](nouns, context),
    ...(action.type === 'continue' ? Object.values(steps).map((step) => step(context)) : []),
  ];
  const [one = [], other] = contexts.slice(0, 2).map(write);
  // Most labels are the same in every city.
  return !other || one.join() === other.join() ? one : contexts.flatMap(write);
}

/** The actions whose label is the text, when both are put into the same `form`. */
function readings(dictionary: Dictionary, text: string, form: (text: string) => string): AnyAction[] {
  const { ruleset, voice, namer, here } = dictionary;
  const wanted = form(text);
  const mentions = mentionsIn(dictionary, text);
  const contexts = contextsOf(dictionary, mentions, text);
  const beginsWith = (start: string): boolean => wanted.startsWith(form(start));
  return ruleset.actions.flatMap((type) => {
    const slots = partsOf(type, ruleset);
    // Where a move can reach another city, "in Lima" must not be taken for the pawn's.
    const places =
      here && slots.some(({ kind }) => kind === 'elsewhere?')
        ? [{ ...contexts[0]!, here: namer.city(here) }]
        : contexts;
    const write = (nouns: never): string => voice.book.labels[type](nouns, contexts[0]!);
    return candidates({ type, slots, namer, mentions, write, beginsWith }).filter((action) =>
      labelsOf(dictionary, action, places).some((label) => form(label) === wanted),
    );
  });
}

/** The action whose label the text is: as it stands, or else in any case, spacing and punctuation. */
export function readLabel(dictionary: Dictionary, text: string): AnyAction | undefined {
  const exact = readings(dictionary, text.trim(), String);
  const found = exact.length > 0 ? exact : readings(dictionary, text, fold);
  if (found.length > 1) throw ambiguous(text, found.map(notationOf));
  return found[0];
}
