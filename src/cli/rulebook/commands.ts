import { Option, type Command } from 'commander';
import { createGame } from 'pandemic-rules';
import { addGameFlags, gameFlagNames, setupOf, type GameFlags } from '../common/game-flags.js';
import { languageOption, type LanguageFlag } from '../common/language.js';
import { choiceOption, wholeNumber } from '../common/values.js';
import type { Book } from './book.js';
import type { AnswerFormat } from './answer.js';
import type { SiteFormat } from './site.js';

interface RuleFlags extends GameFlags, LanguageFlag {
  readonly format: AnswerFormat;
  readonly limit: number;
}

interface RulebookFlags extends GameFlags, LanguageFlag {
  readonly out: string;
  readonly format: SiteFormat;
  readonly force?: boolean;
}

/** Some help for the flags of a game, whose default here is not the base game. */
const EVERY_BOX = '\nWith none of the flags of a game, it takes the rules of every box.';

async function bookOf(flags: GameFlags & LanguageFlag): Promise<Book> {
  const { openBook } = await import('./book.js');
  const named = gameFlagNames().some((name) => name in flags);
  return openBook(flags.lang, named ? createGame({ ...setupOf(flags), seed: 0 }) : undefined);
}

export function addRule(program: Command): void {
  const command = program
    .command('rule')
    .summary('look a rule up, by a question or by its id')
    .description(
      'Prints the rule with this id, or the rules that best answer a question, with their ids and basis.',
    )
    .argument('<question-or-id...>', 'such as outbreak.chain, or "we ran out of blue" in the chosen language')
    .addOption(
      choiceOption('--format <kind>', 'how to print them', ['text', 'markdown', 'json']).default('text'),
    )
    .addOption(
      new Option('--limit <n>', 'the most rules for a question').argParser(wholeNumber(1, 1000)).default(3),
    )
    .addOption(languageOption())
    .addHelpText('after', EVERY_BOX);
  addGameFlags(command).action(async (words: string[], flags: RuleFlags) => {
    const { answer } = await import('./answer.js');
    console.log(answer(await bookOf(flags), words.join(' '), flags));
  });
}

export function addRulebook(program: Command): void {
  const command = program
    .command('rulebook')
    .summary('write the rules of a game as Markdown or as a static site')
    .description(
      'Writes the rules into a folder, with an anchor for each id and with their examples and pictures.',
    )
    .requiredOption('--out <dir>', 'the folder, which is made if it is missing')
    .addOption(choiceOption('--format <kind>', 'the kind of pages', ['markdown', 'html']).default('markdown'))
    .option('--force', 'overwrite files that are there')
    .addOption(languageOption())
    .addHelpText('after', EVERY_BOX);
  addGameFlags(command).action(async (flags: RulebookFlags) => {
    const { writeSite } = await import('./site.js');
    console.log(writeSite(await bookOf(flags), flags));
  });
}
