// From what is typed to the legal moves: reading, listing and completing. No rule is known here.
import { check, legalActions, type Action, type GameId, type Table } from 'pandemic-rules';
import { formatMove, parseMove, type Language } from 'pandemic-rules/text';
import { UsageError } from '../common/mistakes.js';

type Move = Action<GameId>;

/** More moves of one type than this are summed up on one line. */
const MOST_OF_A_TYPE = 8;
const MOST_MATCHES = 60;
const COLUMN = 44;

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s-]+/)
    .filter(Boolean);
}

/** The legal moves whose notation has the typed words, in that order. */
function matching(table: Table<GameId>, text: string): Move[] {
  const typed = wordsOf(text);
  const found = (move: Move): number =>
    wordsOf(formatMove(move)).reduce((count, word) => count + Number(word === typed[count]), 0);
  return legalActions(table).filter((move) => found(move) === typed.length);
}

/** `treat` and `cure` need no more words when they leave nothing to choose. */
function onlyWayTo(table: Table<GameId>, text: string): Move | undefined {
  const [move, another] = /^\s*(treat|(discover[ -])?cure)\b/i.test(text) ? matching(table, text) : [];
  return another ? undefined : move;
}

/** The legal move that `text` stands for. Throws an error that says why, if there is none. */
export function readMove(table: Table<GameId>, text: string, language: Language<GameId>): Move {
  const shorthand = onlyWayTo(table, text);
  if (shorthand) return shorthand;
  const verdict = check(table, parseMove(text, { ruleset: table, language }));
  if (verdict.ok) return verdict.action;
  throw new UsageError(language.refusal(verdict));
}

/** Each move's notation, with its meaning beside it. */
export function labelled(table: Table<GameId>, moves: readonly Move[], language: Language<GameId>): string[] {
  return moves.map((move) => `  ${formatMove(move).padEnd(COLUMN)} ${language.action(table, move)}`);
}

/** The legal moves that have the words of `filter`; without one, all of them in brief. */
export function moveList(table: Table<GameId>, filter: string, language: Language<GameId>): string[] {
  const moves = matching(table, filter);
  if (moves.length === 0) return [filter ? 'No legal move has those words.' : language.decision(table)];
  if (filter) {
    const more = moves.length - MOST_MATCHES;
    const shown = labelled(table, moves.slice(0, MOST_MATCHES), language);
    return more > 0 ? [...shown, `  … and ${more} more: add a word to narrow them down`] : shown;
  }
  return [...new Set(moves.map(({ type }) => type))].flatMap((type) => {
    const ofType = moves.filter((move) => move.type === type);
    if (ofType.length <= MOST_OF_A_TYPE) return labelled(table, ofType, language);
    return `  ${`${type} …`.padEnd(COLUMN)} ${ofType.length} ways: see "moves ${type}"`;
  });
}

/** For readline: the words that can follow among `lines`, and the part of one that is typed already. */
export function completions(lines: readonly string[], typed: string): [string[], string] {
  const start = typed.trimStart().toLowerCase().replace(/ +/g, ' ');
  const wordAt = start.lastIndexOf(' ') + 1;
  const words = lines
    .filter((line) => line.startsWith(start))
    .map((line) => line.slice(wordAt).split(' ')[0]);
  return [[...new Set(words)].map((word) => `${word} `), start.slice(wordAt)];
}
