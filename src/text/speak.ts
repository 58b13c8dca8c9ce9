import type { AnyAction } from '../model/wide.js';
import { rulesetById } from '../games/lookup.js';
import { entry, say } from './entry.js';
import type { Language } from './language.js';
import type { Phrasebook } from './phrasebook.js';
import { decisionOf, nextStep, playerAt, sceneOf, withRoles, type SeenTable } from './scene.js';
import { tableLines } from './table.js';
import { requireAction } from './well-formed.js';

/** A movement that names the mover's own pawn is the same as one that names none. */
function plain(table: SeenTable, action: AnyAction): object {
  if (action.type === 'dispatch' || action.type === 'airlift') return action;
  const fields: { readonly pawn?: number; readonly type: string } = { ...action };
  return fields.pawn === table.turn.player ? { ...fields, pawn: undefined } : fields;
}

function actionText(book: Phrasebook, table: SeenTable, action: AnyAction): string {
  const scene = sceneOf(table);
  requireAction(action, table.players.length);
  const step = action.type === 'continue' && nextStep(table);
  if (step) return book.steps[step](scene);
  const subject = withRoles(table, plain(table, action));
  return say(book.actions, ['action.type', action.type], subject, scene);
}

function decisionText({ decisions }: Phrasebook, table: SeenTable): string {
  const due = decisionOf(table);
  switch (due.kind) {
    case 'action':
      return decisions.action({ player: playerAt(table, due.player).role, count: table.turn.actionsLeft });
    case 'discard':
    case 'forecast':
    case 'choose-crisis':
    case 'over':
      return say(decisions, ['decision', due.kind], withRoles(table, due));
    default:
      return decisions[nextStep(table) ?? due.kind](sceneOf(table));
  }
}

/** Makes a language from its words. What to say when is decided here, once for all languages. */
export function languageOf(book: Phrasebook): Language {
  const { tag, direction, aliases, name, refusal } = book;
  const language: Language = {
    tag,
    direction,
    aliases,
    name,
    refusal,
    describe: (id, ruleset = 'base') => entry(book.descriptions, id)(rulesetById(ruleset)),
    action: (table: SeenTable, action: AnyAction) => actionText(book, table, action),
    effect: (table: SeenTable, effect) => {
      const scene = sceneOf(table);
      return say(book.effects, ['effect.type', effect?.type], withRoles(table, effect), scene);
    },
    decision: (table) => decisionText(book, table),
    table: (table) => [...tableLines(book, table), decisionText(book, table)].join('\n'),
  };
  return Object.freeze(language);
}
