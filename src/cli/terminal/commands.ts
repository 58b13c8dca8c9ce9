// `play` and `follow`: a whole game at a prompt, with every seat played from one keyboard.
import { randomUUID } from 'node:crypto';
import { Option, type Command } from 'commander';
import { createHistory, type GameId } from 'pandemic-rules';
import { plannerBot, type PlannerEffort } from 'pandemic-rules/bots';
import type { Journal } from 'pandemic-rules/tabletop';
import { addGameFlags, gameFlagNames, setupOf, type GameFlags } from '../common/game-flags.js';
import { languageOption, type LanguageFlag } from '../common/language.js';
import { UsageError } from '../common/mistakes.js';
import { effortOption } from '../common/values.js';
import { Companion, openJournal } from './companion.js';
import { converse } from './prompt.js';
import { readSave } from './saves.js';
import { openRecord, Session } from './session.js';
import { Setup } from './setup.js';

interface Flags extends GameFlags, LanguageFlag {
  readonly effort: PlannerEffort;
  readonly load?: string;
  readonly seed?: string;
  readonly follow?: true;
}

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .summary('play a game at a prompt')
    .description('Deals a game, and plays it at a prompt. Type "help" there for the moves.')
    .option('--seed <text>', 'decides every shuffle (default: a random one)')
    .addOption(new Option('--follow', 'do what the command "follow" does').conflicts('seed'));
  addSharedFlags(command).action((flags: Flags) => (flags.follow ? follow(flags) : play(flags)));
}

export function addFollow(program: Command): void {
  const command = program
    .command('follow')
    .summary('follow a game on a real table, with odds and hints')
    .description(
      'Follows a game on a real table: you type the moves, and the cards that come up. Name each role in --players.',
    );
  addSharedFlags(command).action(follow);
}

function addSharedFlags(command: Command): Command {
  const load = new Option('--load <file>', 'resume a saved game').conflicts(['seed', ...gameFlagNames()]);
  return addGameFlags(command.addOption(load).addOption(effortOption()).addOption(languageOption()));
}

function play(flags: Flags): Promise<void> {
  const { load, seed = randomUUID(), effort, lang } = flags;
  const source = load === undefined ? { options: { ...setupOf(flags), seed } } : readSave(load, openRecord);
  return converse(new Session(createHistory(source), lang, plannerBot(seed, { effort })));
}

function follow(flags: Flags): Promise<void> {
  const { load, effort, lang } = flags;
  const companion = (journal: Journal<GameId>): Companion =>
    new Companion(journal, lang, plannerBot(0, { effort }));
  if (load !== undefined) return converse(companion(readSave(load, openJournal)));
  const { players, ruleset = 'base', ...setup } = setupOf(flags);
  if (typeof players === 'number' || players.includes('random'))
    throw new UsageError('a real table needs the role in each seat, as in --players medic,scientist');
  return converse(new Setup({ ...setup, ruleset, players }, lang, companion));
}
