// A run of training as data that a structured clone keeps, so that it can go on in another process.
import type { AnyRuleset } from '../../../model/ruleset.js';
import { boardOf } from '../../compact/board.js';
import { Decks } from '../../compact/decks.js';
import { Game, type Setup } from '../../compact/game.js';
import { Model } from '../../compact/model.js';
import type { Role } from '../../compact/numbers.js';
import { boxOf } from '../../compact/read.js';
import type { ScoreWeights } from '../score/weights.js';
import type { TrainedGame } from '../weights/index.js';
import type { Lesson } from './self-play.js';

export interface Checkpoint {
  readonly ruleset: TrainedGame;
  readonly games: number;
  /** Whether the run began with another game's network. */
  readonly isTuning: boolean;
  readonly random: number;
  readonly score: ScoreWeights;
  readonly trainer: TrainerState;
}

export interface TrainerState {
  /** The weights, their average, and what the optimizers have learned. */
  readonly memory: readonly Float64Array[];
  readonly lessons: readonly SavedLesson[];
  readonly received: number;
  readonly steps: number;
}

type SavedLesson = Omit<Lesson, 'ends'> & { readonly ends: readonly SavedModel[] };

/** A model's own fields, without what holds functions or can be worked out again. */
interface SavedModel {
  readonly fields: { readonly decks: object };
  readonly game: SavedGame;
}

interface SavedGame {
  readonly ruleset: AnyRuleset;
  readonly setup: Omit<Setup, 'board' | 'box'>;
  readonly roles: readonly Role[];
}

export function saveLessons(lessons: readonly Lesson[]): SavedLesson[] {
  const saveGame = once(({ setup: { board, box: _box, ...setup }, roles }: Game) => ({
    ruleset: board.ruleset,
    setup,
    roles,
  }));
  const save = ({ game, ...fields }: Model): SavedModel => ({
    fields: Object.assign(fields, { distances: null }),
    game: saveGame(game),
  });
  return lessons.map((lesson) => ({ ...lesson, ends: lesson.ends.map(save) }));
}

export function openLessons(lessons: readonly SavedLesson[]): Lesson[] {
  const openGame = once(({ ruleset, setup, roles }: SavedGame) => {
    const board = boardOf(ruleset);
    return new Game({ ...setup, board, box: boxOf(board) }, roles);
  });
  const openDecks = once((fields: object) => Object.assign(new Decks([], []), fields));
  const open = ({ fields, game }: SavedModel): Model => {
    const decks = openDecks(fields.decks);
    return Object.assign(new Model(openGame(game), decks, []), fields, { decks });
  };
  return lessons.map((lesson) => ({ ...lesson, ends: lesson.ends.map(open) }));
}

/** Keeps what many models share shared. */
function once<From, To>(convert: (from: From) => To): (from: From) => To {
  const results = new Map<From, To>();
  return (from) => results.get(from) ?? results.set(from, convert(from)).get(from)!;
}
