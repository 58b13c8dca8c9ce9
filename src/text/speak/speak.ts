// Makes a language from its words. What to say when is decided here, once for all languages.
import { rulesFrom } from '../../engine/guard.js';
import { messageOf } from '../../engine/messages.js';
import type { RulesetId } from '../../model/games.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import type { SeatEffect } from '../../model/seat.js';
import { entry } from './entry.js';
import { boxesWith, kindOf } from '../phrasebook/ids.js';
import type { Describable, Language } from '../language.js';
import { Namer } from './namer.js';
import { partsOf } from '../notation/grammar.js';
import { refusalText } from './refusal.js';
import { decisionOf, factsOf, isStep, nextStep, pageOf, type GivenTable, type Page } from './scene.js';
import { tableLines } from './table.js';
import { voices, type Voice } from './voice.js';
import { requireAction } from './well-formed.js';

/** An action without the fields that say what goes without saying, such as the mover's own pawn. */
function withoutImplied(action: AnyAction, table: AnyTable): object {
  const implied = partsOf(action.type).filter(
    ({ field, implied }) => implied && implied(table) === Reflect.get(action, field),
  );
  return { ...action, ...Object.fromEntries(implied.map(({ field }) => [field, undefined])) };
}

function actionText({ book, table, ruleset, namer, scene }: Page, action: AnyAction): string {
  requireAction(action, table.players.length, (id) => ruleset.isCity(id) || kindOf(id) === 'city');
  const step = action.type === 'continue' && nextStep(table, ruleset);
  if (step) return book.steps[step](scene);
  return book.labels[action.type](
    namer.withNouns(withoutImplied(action, table as AnyTable), action.type),
    scene,
  );
}

function effectText({ book, namer, scene }: Page, effect: SeatEffect<RulesetId>): string {
  const sentence = entry(book.effects, effect?.type, 'effect.type');
  const { type, ...facts } = effect;
  // The table before the action does not show how it will be won.
  const victory = effect.type === 'game-ended' && effect.rule === 'lab.win' ? 'untouched' : scene.victory;
  return sentence(namer.withNouns(facts, type), { ...scene, victory });
}

function decisionText({ book: { decisions }, table, ruleset, namer, scene }: Page): string {
  const due = decisionOf(table);
  if (due.kind === 'action') {
    return decisions.action(namer.withNouns({ ...due, count: table.turn.actionsLeft }), scene);
  }
  if (isStep(due.kind)) return decisions[nextStep(table, ruleset) ?? due.kind](scene);
  return decisions[due.kind](
    namer.withNouns({ ...(due.kind === 'free-lab-action' && table.turn.freeLabAction), ...due }, due.kind),
    scene,
  );
}

/** A card that the game lacks is described as it is in its own game. */
function description(voice: Voice, id: string, source: unknown = 'base'): string {
  const describe = entry(voice.book.descriptions, id as Describable);
  const asked = rulesFrom(source);
  const homes = boxesWith(id);
  const rules = homes[0] && !homes.some((box) => asked.boxes.includes(box)) ? rulesFrom(homes[0]) : asked;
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
