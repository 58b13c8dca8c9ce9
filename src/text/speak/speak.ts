// Makes a language from its words. What to say when is decided here, once for all languages.
import { rulesFrom } from '../../engine/guard.js';
import { messageOf } from '../../engine/messages.js';
import type { RulesetId } from '../../model/games.js';
import type { AnyAction } from '../../model/wide.js';
import type { SeatEffect } from '../../model/seat.js';
import { entry } from './entry.js';
import { GAMES, hasCard } from '../phrasebook/ids.js';
import type { Language } from '../language.js';
import { Namer } from './namer.js';
import { SLOTS } from '../notation/grammar.js';
import type { Phrasebook } from '../phrasebook/phrasebook.js';
import { refusalText } from './refusal.js';
import { decisionOf, factsOf, isStep, nextStep, pageOf, type GivenTable, type Page } from './scene.js';
import { tableLines } from './table.js';
import { voices, type Voice } from './voice.js';
import { requireAction } from './well-formed.js';

/** A movement that names the mover's own pawn is the same as one that names none. */
function withoutOwnPawn(action: AnyAction, current: number): object {
  const optional = SLOTS[action.type].some(({ field, count }) => field === 'pawn' && count === 'optional');
  return optional && 'pawn' in action && action.pawn === current ? { ...action, pawn: undefined } : action;
}

function actionText({ book, table, ruleset, namer, scene }: Page, action: AnyAction): string {
  requireAction(action, table.players.length, (id) => id in ruleset.board);
  const step = action.type === 'continue' && nextStep(table);
  if (step) return book.steps[step](scene);
  return book.labels[action.type](
    namer.withNouns(withoutOwnPawn(action, table.turn.player), action.type),
    scene,
  );
}

function effectText({ book, namer, scene }: Page, effect: SeatEffect<RulesetId>): string {
  const sentence = entry(book.effects, effect?.type, 'effect.type');
  const { type, ...facts } = effect;
  return sentence(namer.withNouns(facts, type), scene);
}

function decisionText({ book: { decisions }, table, namer, scene }: Page): string {
  const due = decisionOf(table);
  if (due.kind === 'action') {
    return decisions.action(namer.withNouns({ ...due, count: table.turn.actionsLeft }), scene);
  }
  if (isStep(due.kind)) return decisions[nextStep(table) ?? due.kind](scene);
  return decisions[due.kind](namer.withNouns(due, due.kind), scene);
}

/** A card that the game lacks is described as it is in its own game. */
function description(voice: Voice, id: string, source: unknown = 'base'): string {
  const describe = entry(voice.book.descriptions, id as keyof Phrasebook['descriptions']);
  const asked = rulesFrom(source);
  const rules = [asked, ...GAMES].find((game) => hasCard(game, id)) ?? asked;
  return describe(factsOf(rules, new Namer(voice)));
}

export function languageOf(voice: Voice): Language {
  const { tag, direction, aliases } = voice.book;
  const language: Language = {
    tag,
    direction,
    aliases,
    name: (id) => new Namer(voice).name(id).name,
    describe: (id, ruleset) => description(voice, id, ruleset),
    action: (table: GivenTable, action: object) => actionText(pageOf(voice, table), action as AnyAction),
    effect: (table: GivenTable, effect: object) =>
      effectText(pageOf(voice, table), effect as SeatEffect<RulesetId>),
    refusal: (refusal) => refusalText(voice, voice.book.refusals, messageOf, ['refusal', refusal]),
    decision: (table) => decisionText(pageOf(voice, table)),
    table: (table) => {
      const page = pageOf(voice, table);
      return [...tableLines(page), decisionText(page)].join('\n');
    },
  };
  voices.set(language, voice);
  return Object.freeze(language);
}
