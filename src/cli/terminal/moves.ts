// From what is typed to the legal moves: reading and listing. No rule is known here.
import {
  check,
  IllegalActionError,
  legalActions,
  rulesetOf,
  type Action,
  type ActionType,
  type Color,
  type GameId,
  type Table,
} from 'pandemic-rules';
import { formatMove, InvalidMoveError, parseMove, type Language } from 'pandemic-rules/text';
import { moveLine } from '../common/plan.js';
import { isSameName } from '../common/values.js';

type Move = Action<GameId>;

/** The parts of a move that are settled. A menu adds others. */
export interface Picked {
  readonly type?: ActionType<GameId>;
  readonly color?: Color<GameId>;
}

/** More moves of one type than this are summed up on one line. */
const MOST_OF_A_TYPE = 8;
const MOST_MATCHES = 60;
const COLUMN = 44;

/** The legal move that `text` stands for. Throws an error that says why, if there is none. */
export function readMove(table: Table<GameId>, text: string, language: Language): Move {
  const verdict = check(table, parseMove(text, { ruleset: table, language }));
  if (verdict.ok) return verdict.action;
  throw new IllegalActionError(verdict);
}

/** Where `choices` starts, if `text` only names a type of action, perhaps with a color: `treat`, `cure blue`. */
export function startOf(table: Table<GameId>, text: string, language: Language): Picked | undefined {
  const type = unfinishedType(table, text, language);
  if (!type) return undefined;
  const isNameOf = (id: ActionType<GameId> | Color<GameId>, typed: string): boolean =>
    isSameName(id, typed) || isSameName(language.name(id), typed);
  const isVerb = (typed: string): boolean => !/\s/.test(typed) || isNameOf(type, typed);
  if (isVerb(text)) return { type };
  const [, verb = '', last = ''] = /^(.+?)\s+(\S+)$/.exec(text) ?? [];
  const color = rulesetOf(table).colors.find((each) => isNameOf(each, last));
  return color && isVerb(verb) ? { type, color } : undefined;
}

/** The type of a move that lacks a part: for the notation, or for the rules as the table stands. */
function unfinishedType(table: Table<GameId>, text: string, language: Language): ActionType<GameId> | null {
  try {
    const move = parseMove(text, { ruleset: table, language });
    const isBare = Object.entries(move).every(
      ([key, value]) => key === 'type' || key === 'color' || (Array.isArray(value) && value.length === 0),
    );
    return isBare && !check(table, move).ok ? move.type : null;
  } catch (error) {
    if (error instanceof InvalidMoveError) return error.type;
    throw error;
  }
}

/** The legal move with these parts, if there is just one. */
export function onlyMoveWith(table: Table<GameId>, picked: Picked): Move | undefined {
  const [move, another] = legalActions(table).filter((legal) =>
    Object.entries(picked).every(([part, value]) => (Reflect.get(legal, part) ?? null) === value),
  );
  return another ? undefined : move;
}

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

/** The legal moves that have the words of `filter`; without one, all of them in brief. */
export function moveList(table: Table<GameId>, filter: string, language: Language): string[] {
  const labelled = (moves: Move[]): string[] => moves.map((move) => moveLine(table, move, language));
  const moves = matching(table, filter);
  if (moves.length === 0) return [filter ? 'No legal move has those words.' : language.decision(table)];
  if (filter) {
    const more = moves.length - MOST_MATCHES;
    const shown = labelled(moves.slice(0, MOST_MATCHES));
    return more > 0 ? [...shown, `  … and ${more} more: add a word to narrow them down`] : shown;
  }
  return [...new Set(moves.map(({ type }) => type))].flatMap((type) => {
    const ofType = moves.filter((move) => move.type === type);
    if (ofType.length <= MOST_OF_A_TYPE) return labelled(ofType);
    return `  ${`${type} …`.padEnd(COLUMN)} ${ofType.length} ways: see "moves ${type}"`;
  });
}
