// Asks for the cards that came up on a real table, and reads their names.
import { IllegalActionError, type GameId } from 'pandemic-rules';
import { ImpossibleCardError, type Followed, type Need } from 'pandemic-rules/tabletop';
import {
  findCity,
  impossibleText,
  nameOf,
  needText,
  type Language,
  type Nameable,
} from 'pandemic-rules/text';
import { UsageError } from '../common/mistakes.js';

/** A table, or the options of a setup. */
type Game = { readonly ruleset: GameId };

/** More possible cards than this are not listed. */
const MOST_LISTED = 10;

/** The id of the card that `text` names: any city, or another of `cards`. Other text is left for the rules to refuse. */
export function readCard(
  game: Game,
  text: string,
  cards: readonly string[],
  language: Language<GameId>,
): string {
  const typed = text.trim().normalize().toLowerCase();
  const isNamed = (card: Nameable<GameId>): boolean => nameOf(game, card, language).toLowerCase() === typed;
  return findCity(text, { ruleset: game, language }) ?? cards.find(isNamed) ?? typed.replace(/\s+/g, '-');
}

/** What the rules refused, in the players' language where there are words for it. */
export function whyNot(error: unknown, language: Language<GameId>): string {
  if (error instanceof ImpossibleCardError) return impossibleText(error.reason, language);
  if (error instanceof IllegalActionError) return language.refusal(error.refusal);
  return error instanceof Error ? error.message : String(error);
}

/** The cards of one action, or of the setup, as they are told. */
export class Reveal {
  cards: readonly string[] = [];

  constructor(
    private readonly game: Game,
    private readonly follow: (cards: readonly string[]) => Followed<GameId>,
    private readonly language: Language<GameId>,
  ) {}

  /** Undefined once every card is told. */
  get need(): Need<GameId> | undefined {
    return this.needAfter(this.cards);
  }

  question(): string[] {
    const { need } = this;
    if (!need) return [];
    const names = need.options.map(({ value }) => nameOf(this.game, value, this.language));
    const help =
      names.length > MOST_LISTED ? [] : [`  ${names.join(', ')}${names.length === 1 ? ' (Enter)' : ''}`];
    return [needText(this.game, need, this.language), ...help];
  }

  answers(cards: readonly string[] = this.cards): string[] {
    return this.needAfter(cards)?.options.map(({ value }) => value) ?? [];
  }

  /** Takes one card, or several with commas between them. If one is impossible, it takes none. */
  tell(line: string): void {
    const cards = [...this.cards];
    const names = line.split(/[,،、]/).filter((name) => name.trim());
    const [only, another] = this.answers();
    if (names.length === 0 && only && !another) cards.push(only);
    try {
      for (const name of names) cards.push(readCard(this.game, name, this.answers(cards), this.language));
      this.follow(cards);
    } catch (error) {
      throw error instanceof ImpossibleCardError ? new UsageError(whyNot(error, this.language)) : error;
    }
    this.cards = cards;
  }

  /** Whether there was a card to take back. */
  takeBack(): boolean {
    const had = this.cards.length > 0;
    this.cards = this.cards.slice(0, -1);
    return had;
  }

  private needAfter(cards: readonly string[]): Need<GameId> | undefined {
    const followed = this.follow(cards);
    return followed.done ? undefined : followed.needs;
  }
}
