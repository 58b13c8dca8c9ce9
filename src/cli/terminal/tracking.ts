// The two decks of a real table alone: the players name the infection cards, and nothing else.
import { isDeepStrictEqual } from 'node:util';
import { canRedo, canUndo } from 'pandemic-rules';
import {
  nextCards,
  redoEntry,
  replaceCard,
  track,
  undoEntry,
  type TrackedDecks,
  type Tracker,
  type TrackerEntry,
} from 'pandemic-rules/tabletop';
import { nameOf } from 'pandemic-rules/text';
import { UsageError } from '../common/mistakes.js';
import { Dialogue, type Commands } from './dialogue.js';
import { TRACK_HELP } from './help.js';
import { entryLine, findCard, mendCommands, undoneLines, type Mender } from './mends.js';
import { oddsLines } from './odds.js';
import { namesIn, questionLines, readCard } from './reveal.js';
import { TRACKER } from './saves.js';

/** After an entry, more cards of one chance than this are only counted. */
const MOST_NAMED = 16;

/** The entry that each first word stands for, given the rest of the line and a reader of cards. */
const VERBS: Record<
  string,
  (rest: string, card: (name: string) => string, decks: TrackedDecks) => TrackerEntry
> = {
  epidemic: (rest, card) => ({ epidemic: card(rest) }),
  draw: (rest, _, decks) => ({ playerCards: rest ? countOf(rest) : decks.cardsPerDraw }),
  remove: (rest, card) => ({ removed: card(rest) }),
  top: (rest, card) => ({ forecast: namesIn(rest).map(card) }),
  bottom: (rest, card) => ({ bottom: card(rest) }),
  aside: (rest, card) => ({ setAside: card(rest) }),
  return: (rest, card) => ({ returned: card(rest) }),
  shuffle: () => ({ shuffled: true }),
  increase: (rest) => ({ rateSteps: rest ? countOf(rest) : 1 }),
  rate: (rest) => ({ infectionRate: rest ? countOf(rest) : null }),
};

export class Tracking extends Dialogue<Tracker> implements Mender<Tracker> {
  protected readonly kind = TRACKER;

  protected override commands(): Commands {
    return {
      help: () => [TRACK_HELP],
      odds: () => oddsLines(this.timeline, this.language),
      undo: () => this.undo(),
      redo: () => this.redo(),
      ...mendCommands(this),
      ...super.commands(),
    };
  }

  protected answer(line: string): string[] {
    if (!line) return this.prompt();
    const { timeline } = this;
    let dropsUndone = false;
    const tracker = this.entriesIn(line, timeline).reduce<Tracker>((before, entry) => {
      if (isDeepStrictEqual(entry, before.future[0]?.entry)) return redoEntry(before);
      dropsUndone ||= canRedo(before);
      return track(before, entry);
    }, timeline);
    const take = (): string[] => this.advanceTo(tracker);
    return dropsUndone ? this.confirm(undoneLines(timeline, this.language), take) : take();
  }

  protected answers(): string[] {
    const after = (verb: string, cards: readonly string[] = []): string[] =>
      cards.map((card) => `${verb} ${card}`);
    const { infectionLayers, infectionDiscard } = this.timeline;
    return [
      ...(infectionLayers.at(-1) ?? []),
      ...Object.keys(VERBS),
      ...after('epidemic', infectionLayers[0]),
      ...after('remove', infectionDiscard),
    ];
  }

  protected prompt(): string[] {
    const { timeline, language } = this;
    if (timeline.setup) return questionLines(timeline, nextCards(timeline), language);
    const due =
      timeline.epidemicsDue > 0 ? ['An epidemic must have been drawn. Type "epidemic" and its city.'] : [];
    return [...oddsLines(timeline, language, MOST_NAMED), ...due];
  }

  protected show(): string[] {
    const { timeline, language } = this;
    const discard = timeline.infectionDiscard.map((card) => nameOf(timeline, card, language));
    return [
      `${language.name('epidemics')}: ${timeline.epidemics}`,
      ...(discard.length > 0 ? [`${language.name('infection-discard')}: ${discard.join(', ')}`] : []),
      ...this.prompt(),
    ];
  }

  change(tracker: Tracker): string[] {
    return ['Mended.', ...this.open(tracker)];
  }

  readEntry(index: number, text: string, take: (entry: TrackerEntry) => string[]): string[] {
    const { before } = this.timeline.past[index]!;
    const [entry, another] = before ? this.entriesIn(text, before) : [];
    if (!entry || another)
      throw new UsageError('Give the number of an entry after the first, and one entry after it.');
    return take(entry);
  }

  replace(index: number, wrong: string, right: string): string[] {
    const { timeline, language } = this;
    return this.change(replaceCard(timeline, findCard(timeline, index, wrong, language), this.cardOf(right)));
  }

  private entriesIn(line: string, decks: TrackedDecks): TrackerEntry[] {
    const [, word = '', rest = ''] = /^(\S+)\s*(.*)$/.exec(line) ?? [];
    const card = (name: string): string => this.cardOf(name);
    const verb = word.toLowerCase();
    if (Object.hasOwn(VERBS, verb) && !this.cards.includes(card(line)))
      return [VERBS[verb]!(rest, card, decks)];
    return namesIn(line).map((name) => ({ infected: card(name) }));
  }

  private get cards(): string[] {
    const { infectionLayers, infectionDiscard, setAside, removed } = this.timeline;
    return [...infectionLayers.flat(), ...infectionDiscard, ...setAside, ...removed.infectionCards];
  }

  private cardOf(name: string): string {
    if (!name.trim()) throw new UsageError('Name the card too, as in: epidemic lima');
    return readCard(this.timeline, name, this.cards, this.language);
  }

  private advanceTo(tracker: Tracker): string[] {
    const added = [...tracker.past.keys()].slice(this.timeline.past.length);
    this.timeline = tracker;
    return [...added.map((index) => entryLine(tracker, index, this.language)), ...this.prompt()];
  }

  private undo(): string[] {
    if (!canUndo(this.timeline)) throw new UsageError('There is nothing to undo.');
    this.timeline = undoEntry(this.timeline);
    return [
      'Taken back:',
      entryLine(this.timeline, this.timeline.past.length, this.language),
      ...this.prompt(),
    ];
  }

  private redo(): string[] {
    if (!canRedo(this.timeline)) throw new UsageError('There is nothing to redo.');
    return this.advanceTo(redoEntry(this.timeline));
  }
}

function countOf(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new UsageError(`Expected a number, but found "${text}".`);
}
