// The start of a followed game: the players tell the cards that they dealt, and a Companion takes over.
import { escapeControls, type GameId } from 'pandemic-rules';
import { createJournal, followSetup, type Journal, type SetupOptions } from 'pandemic-rules/tabletop';
import type { Language } from 'pandemic-rules/text';
import { isMistake } from '../common/mistakes.js';
import type { Responder } from './conversation.js';
import { completions } from './moves.js';
import { Reveal } from './reveal.js';

const HELP =
  'Name each card as it comes up, or several with commas. Tab completes, "undo" takes one back, "quit" leaves.';

export class Setup implements Responder {
  private readonly reveal: Reveal;
  private game: Responder | undefined;
  private left = false;

  constructor(
    private readonly options: SetupOptions<GameId> & { ruleset: GameId },
    language: Language<GameId>,
    private readonly start: (journal: Journal<GameId>) => Responder,
  ) {
    this.reveal = new Reveal(options, (cards) => followSetup(options, cards), language);
  }

  get finished(): boolean {
    return this.game?.finished ?? this.left;
  }

  greet(): string {
    return [HELP, ...this.reveal.question()].join('\n');
  }

  respond(line: string): string {
    if (this.game) return this.game.respond(line);
    const command = line.trim().toLowerCase();
    if (command === 'help') return this.greet();
    try {
      if (command === 'quit') this.left = true;
      else if (command === 'undo') this.reveal.takeBack();
      else this.reveal.tell(line);
    } catch (error) {
      if (!isMistake(error)) throw error;
      return escapeControls(error.message);
    }
    if (this.reveal.need) return this.reveal.question().join('\n');
    this.game = this.start(createJournal({ options: this.options, revealed: this.reveal.cards }));
    return this.game.greet();
  }

  complete(typed: string): [string[], string] {
    return this.game?.complete(typed) ?? completions(this.reveal.answers(), typed);
  }
}
