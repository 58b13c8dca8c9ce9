// The arena's results as a table for people.
import { escapeControls, type Variant } from 'pandemic-rules';
import { botOf, type ComparedReports, type Report } from './report.js';

/** A label and its value. A row without a value is left out. */
type Row = readonly [label: string, value: string | false | undefined];

export function formatReport(report: Report): string {
  return table([['Bot', botOf(report)], ...gameRows(report), ...resultRows(report)]);
}

export function formatComparison({
  a,
  b,
  onlyA,
  onlyB,
  difference,
  interval,
  pValue,
}: ComparedReports): string {
  const points = (share: number): string => `${share > 0 ? '+' : ''}${(100 * share).toFixed(1)}`;
  const verdict: Row[] = [
    ['Won by A alone', String(onlyA)],
    ['Won by B alone', String(onlyB)],
    [
      'A less B',
      `${points(difference)} points  (95% interval ${points(interval.low)} to ${points(interval.high)})`,
    ],
    ['p-value', pValue < 0.0001 ? 'below 0.0001' : pValue.toPrecision(2)],
  ];
  const side = (label: string, report: Report): Row[] => [[label, botOf(report)], ...resultRows(report)];
  return [gameRows(a), side('Bot A', a), side('Bot B', b), verdict].map(table).join('\n\n');
}

function gameRows({ result: { options, seeds, games } }: Report): Row[] {
  const game = 'position' in options ? options.position : options;
  const level =
    'position' in options ? 'from a position' : (options.difficulty ?? `${options.epidemics} epidemics`);
  const roles = [game.players].flat().map((seat) => (typeof seat === 'object' ? seat.role : seat));
  return [
    ['Game', `${game.ruleset ?? 'base'}, ${level}`],
    ['Expansions', game.expansions?.join(', ')],
    ['Challenges', game.challenges?.join(', ')],
    ['Variant', game.variant && describeVariant(game.variant)],
    ['Players', roles.join(', ')],
    ['Events', game.events ? game.events.join(', ') || 'none' : game === options && 'picked at random'],
    ['Crises', game.crises?.join(', ')],
    ['Bonus cards', game.bonusCards?.join(', ')],
    ['House rules', game.houseRules?.join(', ')],
    ['Seeds', seeds.map(({ from, to }) => `${from}-${to}`).join(', ')],
    ['Games', String(games)],
  ];
}

function describeVariant({ board, ...numbers }: Variant): string {
  const changes = Object.entries(numbers).map(([key, value]) => `${key} ${JSON.stringify(value)}`);
  return [...(board ? [`${board.cities.length} cities`] : []), ...changes].join(', ');
}

function resultRows({ result: { games, wins, interval, losses, cures }, cpuSecondsPerGame }: Report): Row[] {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const count = (part: number): string =>
    `${String(part).padStart(String(games).length)}  ${percent(part / games).padStart(6)}`;
  return [
    ['Won', `${count(wins)}  (95% interval ${percent(interval.low)} to ${percent(interval.high)})`],
    ...Object.entries(losses).map(([reason, lost]): Row => [`Lost: ${reason}`, lost > 0 && count(lost)]),
    ['Cures a game', (cures / games).toFixed(2)],
    ['CPU seconds a game', cpuSecondsPerGame.toPrecision(2)],
  ];
}

/** A value may come from a file, and must not be able to steer the terminal. */
function table(rows: readonly Row[]): string {
  return rows.flatMap(([label, value]) => (value ? label.padEnd(22) + escapeControls(value) : [])).join('\n');
}
