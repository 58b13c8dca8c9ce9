import { Option, type Command } from 'commander';
import { createGame, seatView, type GameId, type SeatTable, type Table, type Variant } from 'pandemic-rules';
import { toSvg } from 'pandemic-rules/diagram';
import { isJournal, isTracker, tableOf } from 'pandemic-rules/tabletop';
import { findCity, type Language } from 'pandemic-rules/text';
import { attempt } from '../common/files.js';
import { addGameFlags, setupOf, typedGameFlag, type GameFlags } from '../common/game-flags.js';
import { languageOption, type LanguageFlag } from '../common/language.js';
import { UsageError } from '../common/mistakes.js';
import { openFile, type Opened } from '../common/open.js';
import { readSeat } from '../common/seat.js';
import { choiceOption, wholeNumber } from '../common/values.js';

interface Flags extends GameFlags, LanguageFlag {
  readonly seat?: string;
  readonly turn?: number;
  readonly step?: number;
  readonly crop?: string | true;
  readonly highlight?: string;
  readonly theme: 'light' | 'dark';
  readonly title?: string;
  readonly status: boolean;
  readonly hands: boolean;
  readonly seed?: string;
}

/** A table, or a bare board. */
type Subject = Table<GameId> | { readonly ruleset: GameId; readonly variant?: Variant };

export function addDraw(program: Command): void {
  const command = program
    .command('draw')
    .summary('draw a game or a board as SVG')
    .description(
      'Writes a picture in SVG to standard output. With no file, it shows the board of the game that the flags ' +
        'describe or, with --seed, its deal.',
    )
    .argument('[file]', 'a state, table, record, journal, position, options or board')
    .option('--seat <player>', 'show only what one player sees: a role, or a number from 1')
    .option(
      '--turn <n>',
      'of a record or a journal, the start of this turn (default: its end)',
      wholeNumber(1),
    )
    .addOption(
      new Option('--step <n>', 'or the moment after this many of its actions or entries')
        .argParser(wholeNumber(0))
        .conflicts('turn'),
    )
    .option('--crop [cities]', 'show only these cities or, with none named, those that matter')
    .option('--highlight <cities>', 'ring these cities, named with commas between them')
    .addOption(choiceOption('--theme <name>', 'the colors', ['light', 'dark']).default('light'))
    .option('--title <text>', "the picture's name, for screen readers")
    .option('--no-status', 'leave out the panel of counters')
    .option('--no-hands', 'leave out the panel of roles and hands')
    .option('--seed <text>', 'deal the game that the flags describe')
    .addOption(languageOption());
  addGameFlags(command).action(draw);
}

function draw(path: string | undefined, flags: Flags): void {
  const { seat, crop, highlight, theme, title, status, hands, lang: language } = flags;
  const subject = subjectOf(path, flags);
  const seen = seat === undefined ? subject : seenFrom(seat, subject, language);
  const options = {
    crop: typeof crop === 'string' ? citiesOf('--crop', crop, subject, language) : crop,
    highlight: highlight === undefined ? undefined : citiesOf('--highlight', highlight, subject, language),
  };
  console.log(toSvg<GameId>(seen, { ...options, language, theme, title, status, players: hands }));
}

function subjectOf(path: string | undefined, flags: Flags): Subject {
  const opened = path === undefined ? undefined : openFile(path, flags.seed);
  const { turn, step } = flags;
  if (opened?.kind !== 'record' && opened?.kind !== 'journal' && (turn ?? step) !== undefined)
    throw new UsageError(`${turn ? '--turn' : '--step'} needs a record or a journal`);
  if (opened?.kind === 'options')
    return dealOf({ ...flags, options: path }, flags.seed ?? opened.options.seed);
  if (opened?.kind === 'variant' && flags.variant !== undefined)
    throw new UsageError(`${path} is a variant already`);
  // A board that cannot deal to four players can still be drawn.
  if (opened?.kind === 'variant' && opened.variant.board && !typedGameFlag(flags) && flags.seed === undefined)
    return { ruleset: 'custom', variant: opened.variant };
  if (!opened || opened.kind === 'variant')
    return dealOf({ ...flags, variant: path ?? flags.variant }, flags.seed);
  const flag = typedGameFlag(flags) ?? (flags.seed !== undefined && opened.kind !== 'position' && '--seed');
  if (flag) throw new UsageError(`${flag} has no use with ${path}, which says what its game is`);
  return 'table' in opened ? opened.table : momentOf(opened, flags);
}

function dealOf(flags: GameFlags, seed: string | number | undefined): Subject {
  if (seed !== undefined) return createGame({ ...setupOf(flags), seed });
  const { ruleset = 'base', variant } = setupOf(flags);
  return { ruleset, variant };
}

function momentOf(
  { timeline }: Extract<Opened, { timeline: unknown }>,
  { turn, step }: Flags,
): Table<GameId> {
  if (isTracker(timeline))
    throw new UsageError('a tracker follows the decks alone, and has no table to draw');
  const last = tableOf(timeline);
  const tables: Table<GameId>[] = isJournal(timeline)
    ? timeline.past.map(({ after }) => after)
    : [...timeline.past.map(({ before }) => before), last];
  const moment = turn ? tables.find((table) => table.turn.number === turn) : tables.at(step ?? -1);
  if (moment) return moment;
  throw new UsageError(
    turn
      ? `--turn: this game has the turns ${tables[0]?.turn.number} to ${last.turn.number}`
      : `--step: this game has the steps 0 to ${tables.length - 1}`,
  );
}

function seenFrom(seat: string, subject: Subject, language: Language): SeatTable<GameId> {
  if (!('turn' in subject)) throw new UsageError('--seat: a bare board has no players');
  return seatView(
    subject,
    attempt('--seat', () => readSeat(subject, seat, language)),
  ).table;
}

function citiesOf(flag: string, names: string, ruleset: Subject, language: Language): string[] {
  return names.split(',').map((name) => {
    const city = findCity(name, { ruleset, language });
    if (!city) throw new UsageError(`${flag}: "${name.trim()}" is no city of this board`);
    return city;
  });
}
