// Asks for the cards that came up on a real table, and reads their names.
import { RulesError, type GameId, type Table } from 'pandemic-rules';
import { questionOf, type OpenEntry, type Question } from 'pandemic-rules/tabletop';
import { findCity, nameOf, needText, questionText, type Language } from 'pandemic-rules/text';
import { UsageError } from '../common/mistakes.js';
import { isSameName, toId } from '../common/values.js';

/** A table, a tracker, or the options of a setup. */
export type Game = { readonly ruleset: GameId };

/** More possible cards than this are not listed. */
const MOST_LISTED = 10;

/** The id of the card that `text` names: one of `cards`, or any city. Other text is left for the rules to refuse. */
export function readCard(game: Game, text: string, cards: readonly string[], language: Language): string {
  const [named, another] = new Set(
    cards.filter((card) => isSameName(card, text) || isSameName(nameOf(game, card, language), text)),
  );
  if (named && !another) return named;
  return (
    cards.find((card) => card === text.trim()) ?? findCity(text, { ruleset: game, language }) ?? toId(text)
  );
}

export function namesIn(line: string): string[] {
  return line.split(/[,،、]/).filter((name) => name.trim());
}

export function questionLines(game: Game, question: Question<GameId>, language: Language): string[] {
  const names = question.options.map(({ value }) => nameOf(game, value, language));
  const help =
    names.length > MOST_LISTED ? [] : [`  ${names.join(', ')}${names.length === 1 ? ' (Enter)' : ''}`];
  return [`${questionText(game, question, language)} · ${needText(game, question, language)}`, ...help];
}

/** An action or a setup, with the cards that have been told for it so far. */
export class Reveal {
  readonly entry: OpenEntry<GameId> & { readonly revealed: readonly string[] };
  /** Null once every card is told. */
  readonly question: Question<GameId> | null;

  /** A setup has no table. It throws if a card is impossible. */
  constructor(
    private readonly table: Table<GameId> | null,
    entry: OpenEntry<GameId>,
    private readonly language: Language,
  ) {
    this.entry = { revealed: [], ...entry };
    this.question = questionOf(table, entry);
  }

  get game(): Game {
    return this.table ?? { ruleset: 'base', ...('options' in this.entry && this.entry.options) };
  }

  get lines(): string[] {
    return this.question ? questionLines(this.game, this.question, this.language) : [];
  }

  get answers(): string[] {
    return this.question?.options.map(({ value }) => value) ?? [];
  }

  /** With one more card, or several with commas between them. An empty line stands for the only possible card. */
  told(line: string): Reveal {
    const names = namesIn(line);
    return (names.length === 0 && this.answers.length === 1 ? this.answers : names).reduce<Reveal>(
      (reveal, name) => {
        if (!reveal.question)
          throw new UsageError(`"${name.trim()}" is one card too many here, so none was taken.`);
        return reveal.with([
          ...reveal.entry.revealed,
          readCard(this.game, name, reveal.answers, this.language),
        ]);
      },
      this,
    );
  }

  with(revealed: readonly string[]): Reveal {
    return new Reveal(this.table, { ...this.entry, revealed }, this.language);
  }

  /** The same at another table, with as many of its cards as still fit; or undefined if its action does not. */
  at(table: Table<GameId>): Reveal | undefined {
    for (let count = this.entry.revealed.length; count >= 0; count--) {
      try {
        return new Reveal(
          table,
          { ...this.entry, revealed: this.entry.revealed.slice(0, count) },
          this.language,
        );
      } catch (error) {
        if (!(error instanceof RulesError)) throw error;
      }
    }
    return undefined;
  }
}
