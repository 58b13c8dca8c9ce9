import type { Command } from 'commander';
import { escapeControls, type GameId, type RulesetId } from 'pandemic-rules';
import { isTracker, tableOf } from 'pandemic-rules/tabletop';
import type { Language } from 'pandemic-rules/text';
import { attempt } from '../common/files.js';
import { addGameFlags, setupOf, typedGameFlag, type GameFlags } from '../common/game-flags.js';
import { languageOption, type LanguageFlag } from '../common/language.js';
import { Failures, isMistake, UsageError } from '../common/mistakes.js';
import { openFile, type Opened } from '../common/open.js';
import { wordsOf } from '../common/words.js';

type Flags = GameFlags & LanguageFlag;

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .summary('say what a file is, or name its fault')
    .description(
      'Opens each file, and says what it is or names its fault. The exit status is 1 if any has one. ' +
        'With the flags of a game, a variant must also deal that game.',
    )
    .argument(
      '<files...>',
      'states, tables, records, journals, trackers, positions, options, variants or boards',
    )
    .addOption(languageOption());
  addGameFlags(command, ['variant', 'options']).action(check);
}

function check(paths: string[], flags: Flags): void {
  const faults: Error[] = [];
  for (const path of paths) {
    try {
      const opened = openFile(path);
      const flag = typedGameFlag(flags);
      if (flag && opened.kind !== 'variant') throw new UsageError(`${path}: ${flag} is only for a variant`);
      if (flag) attempt(path, () => setupOf({ ...flags, variant: path }));
      const kind = wordsOf(flags.lang)[opened.kind];
      console.log(escapeControls(`${path}: ${[kind, ...factsOf(opened, flags.lang)].join(' · ')}`));
    } catch (error) {
      if (!isMistake(error)) throw error;
      faults.push(error);
    }
  }
  if (faults.length > 0) throw new Failures(faults);
}

function factsOf(opened: Opened, language: Language): string[] {
  const { cities, number, steps, turn } = wordsOf(language);
  const game = ({ ruleset = 'base' }: { ruleset?: GameId }): string => language.name(ruleset as RulesetId);
  if ('options' in opened) return [game(opened.options)];
  if ('variant' in opened) {
    const { board, ...numbers } = opened.variant;
    const changes = Object.entries(numbers).map(([key, value]) => `${key} ${JSON.stringify(value)}`);
    return [...(board ? [cities(number(board.cities.length))] : []), ...changes];
  }
  if ('table' in opened) {
    const { table } = opened;
    return [game(table), turn(number(table.turn.number)), language.decision(table)];
  }
  const { timeline } = opened;
  const count = steps(number(timeline.past.filter(({ before }) => before).length));
  return isTracker(timeline)
    ? [game(timeline), count]
    : factsOf({ kind: 'table', table: tableOf(timeline) }, language).toSpliced(1, 0, count);
}
