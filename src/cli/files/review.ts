import type { Command } from 'commander';
import { toRecord, type GameId, type Table } from 'pandemic-rules';
import {
  reviewGame,
  type AdviceOptions,
  type PlannerEffort,
  type RatedPlan,
  type ReviewedTurn,
} from 'pandemic-rules/bots';
import { isJournal, isTracker } from 'pandemic-rules/tabletop';
import { reasonText, type Language } from 'pandemic-rules/text';
import { languageOption, type LanguageFlag } from '../common/language.js';
import { UsageError } from '../common/mistakes.js';
import { openFile } from '../common/open.js';
import { planLines } from '../common/plan.js';
import { effortOption, wholeNumber } from '../common/values.js';
import { wordsOf } from '../common/words.js';

interface Flags extends LanguageFlag {
  readonly top: number;
  readonly effort: PlannerEffort;
  readonly json?: true;
}

/** A reviewed turn, with the table that it began at. */
type Reviewed = ReviewedTurn<GameId> & { readonly before: Table<GameId> };

export function addReview(program: Command): void {
  program
    .command('review')
    .summary('find the turns of a game that cost most')
    .description(
      'Finds the turns of a game that gave up the most chance to win, and shows a better way to play each.',
    )
    .argument('<file>', 'a record or a journal, as "save" writes them in play and follow')
    .option('--top <n>', 'the most turns to show', wholeNumber(1, 1000), 3)
    .addOption(effortOption())
    .option('--json', 'print what reviewGame gives')
    .addOption(languageOption())
    .action(review);
}

function review(path: string, { top, effort, json, lang }: Flags): void {
  const turns = reviewFile(path, { top, effort });
  if (json)
    return console.log(
      JSON.stringify(
        turns.map(({ before, ...turn }) => turn),
        null,
        2,
      ),
    );
  const { costliest, flawless } = wordsOf(lang);
  console.log(
    [turns.length > 0 ? costliest : flawless, ...turns.flatMap((turn) => turnLines(turn, lang))].join('\n'),
  );
}

function reviewFile(path: string, options: AdviceOptions): Reviewed[] {
  const opened = openFile(path);
  if (!('timeline' in opened) || isTracker(opened.timeline))
    throw new UsageError(`${path}: a review needs a record or a journal, and this is neither`);
  const { timeline } = opened;
  const turns = reviewGame(isJournal(timeline) ? timeline : toRecord(timeline), options);
  return turns.map((turn) => ({ ...turn, before: timeline.past[turn.index]!.before! }));
}

function turnLines({ turn, player, before, played, best }: Reviewed, language: Language): string[] {
  const words = wordsOf(language);
  const lines = (title: string, { plan, winChance, reasons }: RatedPlan<GameId>): string[] => [
    [
      title,
      words.winChance(words.percent(winChance)),
      ...reasons.map((reason) => reasonText(before, reason, language)),
    ].join(' · '),
    ...planLines(before, plan, language),
  ];
  const plans = [...lines(words.played, played), ...lines(words.better, best)];
  const heading = `${words.turn(words.number(turn))} · ${language.name(before.players[player]!.role)}`;
  return ['', heading, ...plans.map((line) => `  ${line}`)];
}
