// The start of a followed game: the players tell the cards that they dealt, and a Companion takes over.
import type { GameId } from 'pandemic-rules';
import { createJournal, type Journal, type SetupOptions } from 'pandemic-rules/tabletop';
import type { Language } from 'pandemic-rules/text';
import { completions, whyNot, type Responder } from './dialogue.js';
import { Reveal } from './reveal.js';

const HELP =
  'Name each card as it comes up, or several with commas. Tab completes, "undo" takes one back, "quit" leaves.';

export class Setup implements Responder {
  private reveal: Reveal;
  private game: Responder | undefined;
  private left = false;

  constructor(
    options: SetupOptions<GameId>,
    private readonly language: Language,
    private readonly start: (journal: Journal<GameId>) => Responder,
  ) {
    this.reveal = new Reveal(null, { options }, language);
    this.startIfDealt();
  }

  get finished(): boolean {
    return this.game?.finished ?? this.left;
  }

  greet(): string {
    return this.game?.greet() ?? [HELP, ...this.reveal.lines].join('\n');
  }

  respond(line: string): string {
    if (this.game) return this.game.respond(line);
    const command = line.trim().toLowerCase();
    if (command === 'help') return this.greet();
    try {
      if (command === 'quit') this.left = true;
      else if (command === 'undo') this.reveal = this.reveal.with(this.reveal.entry.revealed.slice(0, -1));
      else this.reveal = this.reveal.told(line);
    } catch (error) {
      return whyNot(error, this.language);
    }
    return this.startIfDealt()?.greet() ?? this.reveal.lines.join('\n');
  }

  complete(typed: string): [string[], string] {
    return this.game?.complete(typed) ?? completions(this.reveal.answers, typed);
  }

  private startIfDealt(): Responder | undefined {
    const { question, entry } = this.reveal;
    if (!question && 'options' in entry) this.game = this.start(createJournal(entry));
    return this.game;
  }
}
