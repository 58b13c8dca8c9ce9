// `play` and `follow`: a whole game at a prompt, with every seat played from one keyboard.
import { randomUUID } from 'node:crypto';
import { Option, type Command } from 'commander';
import { createHistory, type GameId, type Role } from 'pandemic-rules';
import { plannerBot, type PlannerEffort } from 'pandemic-rules/bots';
import {
  createJournal,
  createTracker,
  isJournal,
  isTracker,
  type AnyTimeline,
  type Tracker,
} from 'pandemic-rules/tabletop';
import { readFile } from '../common/files.js';
import { addGameFlags, gameFlagNames, setupOf } from '../common/game-flags.js';
import { languageOption, type LanguageFlag } from '../common/language.js';
import { UsageError } from '../common/mistakes.js';
import { positionOption, sourceOf, type StartFlags } from '../common/start.js';
import { effortOption } from '../common/values.js';
import { decodeText } from '../../parsers/untrusted.js';
import { Companion } from './companion.js';
import type { Responder } from './dialogue.js';
import { converse } from './prompt.js';
import { readSave } from './saves.js';
import { Session } from './session.js';
import { Setup } from './setup.js';
import { Tracking } from './tracking.js';

interface Flags extends StartFlags, LanguageFlag {
  readonly effort: PlannerEffort;
  readonly load?: string;
  readonly follow?: true;
  readonly decks?: true;
  readonly infectionCards?: string;
}

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .summary('play a game at a prompt')
    .description('Deals a game, and plays it at a prompt. Type "help" there for the moves.')
    .option('--seed <text>', 'decides every shuffle (default: a random one)')
    .addOption(new Option('--follow', 'do what the command "follow" does').conflicts('seed'));
  addSharedFlags(command, (flags) => (flags.follow ? follow(flags) : play(flags)));
}

export function addFollow(program: Command): void {
  const command = program
    .command('follow')
    .summary('follow a real table, with odds and hints')
    .description(
      'Follows a game on a real table: you type the moves, and the cards that come up. Name each role in --players.',
    )
    .addOption(
      new Option(
        '--decks',
        'follow the decks alone, with no moves; the player deck only with --players',
      ).conflicts(['position', 'firstPlayer']),
    )
    .addOption(
      new Option(
        '--infection-cards <file>',
        'the same for another infection deck: a text with one name a line',
      )
        .implies({ decks: true })
        .conflicts('load'),
    );
  addSharedFlags(command, follow);
}

function addSharedFlags(command: Command, begin: (flags: Flags) => Responder): void {
  const load = new Option('--load <file>', 'resume a saved game').conflicts([
    'seed',
    'position',
    ...gameFlagNames(),
  ]);
  command.addOption(load).addOption(positionOption()).addOption(effortOption()).addOption(languageOption());
  addGameFlags(command).action((flags: Flags) =>
    converse(flags.load === undefined ? begin(flags) : promptFor(readSave(flags.load), flags)),
  );
}

function promptFor(timeline: AnyTimeline, { lang, effort, load, seed = '0' }: Flags): Responder {
  if (isTracker(timeline)) return new Tracking(timeline, lang, load);
  const bot = plannerBot(seed, { effort });
  return isJournal(timeline)
    ? new Companion(timeline, lang, bot, load)
    : new Session(timeline, lang, bot, load);
}

function play(flags: Flags): Responder {
  return promptFor(createHistory(sourceOf(flags, randomUUID())), flags);
}

function follow(flags: Flags): Responder {
  if (flags.decks) return promptFor(trackerOf(flags), flags);
  const { position } = sourceOf(flags, '0');
  if (position) return promptFor(createJournal({ position }), flags);
  const { players, ...setup } = setupOf(flags);
  if (typeof players === 'number' || players.includes('random'))
    throw new UsageError(
      'name the role in each seat, as in --players medic,scientist, or follow only the --decks',
    );
  const options = { ...setup, players: players as readonly Role<GameId>[] };
  return new Setup(options, flags.lang, (journal) => promptFor(journal, flags));
}

function trackerOf(flags: Flags): Tracker {
  const { players, firstPlayer, ...setup } = setupOf(flags);
  const seats = typeof players === 'number' ? players : players.length;
  const options = { ...setup, players: (flags.players ?? flags.options) === undefined ? undefined : seats };
  if (flags.infectionCards === undefined) return createTracker(options);
  return readFile(flags.infectionCards, (bytes) => {
    const lines = decodeText(bytes).split(/[\r\n]+/);
    return createTracker({ ...options, infectionCards: lines.filter((line) => line.trim()) });
  });
}
