// Makes a language from its words. What to say when is decided here, once for all languages.
import { rulesetOf } from '../engine/readers.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyAction } from '../model/wide.js';
import type { SeatEffect } from '../model/seat.js';
import { entry } from './entry.js';
import { gameWith, hasCard } from './ids.js';
import type { Describable, Language } from './language.js';
import { Namer } from './namer.js';
import { SLOTS } from './notation/grammar.js';
import { refusalText } from './refusal.js';
import { decisionOf, factsOf, nextStep, pageOf, type Page } from './scene.js';
import { tableLines } from './table.js';
import type { Voice } from './voice.js';
import { requireAction } from './well-formed.js';

/** A movement that names the mover's own pawn is the same as one that names none. */
function withoutOwnPawn(action: AnyAction, current: number): object {
  const optional = SLOTS[action.type].some(({ field, count }) => field === 'pawn' && count === 'optional');
  return optional && 'pawn' in action && action.pawn === current ? { ...action, pawn: undefined } : action;
}

function actionText({ book, table, namer, scene }: Page, action: AnyAction): string {
  requireAction(action, table.players.length);
  const step = action.type === 'continue' && nextStep(table);
  if (step) return book.steps[step](scene);
  return book.labels[action.type](namer.withNouns(withoutOwnPawn(action, table.turn.player)), scene);
}

function effectText({ book, namer, scene }: Page, effect: SeatEffect<RulesetId>): string {
  const sentence = entry(book.effects, effect?.type, 'effect.type');
  const { type, ...facts } = effect;
  if (effect.type !== 'infection-card-drawn') return sentence(namer.withNouns(facts), scene);
  // Here alone `from` is no city.
  return book.effects[effect.type]({ city: namer.card(effect.city), from: effect.from }, scene);
}

function decisionText({ book: { decisions }, table, namer, scene }: Page): string {
  const due = decisionOf(table);
  switch (due.kind) {
    case 'action':
      return decisions.action(namer.withNouns({ ...due, count: table.turn.actionsLeft }), scene);
    case 'discard':
    case 'forecast':
    case 'choose-crisis':
    case 'over':
      return decisions[due.kind](namer.withNouns(due), scene);
    default:
      return decisions[nextStep(table) ?? due.kind](scene);
  }
}

/** A card that the game lacks is described as it is in its own game. */
function description(voice: Voice, id: Describable, source: RulesetId = 'base'): string {
  const describe = entry(voice.book.descriptions, id);
  const asked = rulesetOf(source);
  return describe(factsOf(hasCard(asked, id) ? asked : (gameWith(id) ?? asked), new Namer(voice)));
}

const voices = /* @__PURE__ */ new WeakMap<object, Voice>();

/** What a language was made from, unless it is someone's own implementation of `Language`. */
export function voiceBehind(language: object): Voice | undefined {
  return voices.get(language);
}

export function languageOf(voice: Voice, overrides?: Partial<Language>): Language {
  const { tag, direction, aliases } = voice.book;
  const language: Language = {
    tag,
    direction,
    aliases,
    name: (id) => new Namer(voice).name(id).name,
    describe: (id, ruleset) => description(voice, id, ruleset),
    action: (table: Page['table'], action: AnyAction) => actionText(pageOf(voice, table), action),
    effect: (table: Page['table'], effect) => effectText(pageOf(voice, table), effect),
    refusal: (refusal) => refusalText(voice, refusal),
    decision: (table) => decisionText(pageOf(voice, table)),
    table: (table) => {
      const page = pageOf(voice, table);
      return [...tableLines(page), decisionText(page)].join('\n');
    },
    ...overrides,
  };
  voices.set(language, voice);
  return Object.freeze(language);
}
