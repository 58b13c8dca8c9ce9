// Finds the refusal that a player would want for an option that leads nowhere: it completes the action with
// guesses, asks the rules about each, and passes over the refusals that are the fault of a guess.
import type { RefusalCode } from '../../model/refusal.js';
import type { AnyAction, AnyActionType, AnyReason } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { cardsUsed, whyIllegal } from '../../rules/referee.js';
import { foreign, shapeFault } from '../action-shape.js';
import { needSender, type Sender } from '../check.js';
import { completions } from './guesses.js';
import type { Picking } from './picking.js';
import { isFaceDown } from './viewpoint.js';

/** Refusals that a poor guess can bring on, the least telling first. One is given only if every guess meets one. */
const BLAMES_GUESS: readonly RefusalCode[] = [
  'teammate-required',
  'own-pawn',
  'share-with-self',
  'share-without-current-player',
  'already-there',
  'stations-remain',
  'must-move-station',
  'markers-remain',
  'must-move-marker',
  'part-unwanted',
  'part-needed',
  'no-such-route',
  'wrong-conference-pawns',
  'card-must-match',
  'wrong-card-count',
  'wrong-cube-count',
];

/** Undefined if the picking can become no action at all, legal or not, and so is not worth showing. */
export function whyClosed(game: Game, picking: Picking, as: Sender | undefined): AnyReason | undefined {
  const type = picking.picked.type as AnyActionType;
  if (!game.rules.actions.includes(type)) return foreign(type);
  const poor: AnyReason[] = [];
  for (const action of completions(game, picking)) {
    const reason = whyRefused(game, picking, action, as);
    if (reason && !BLAMES_GUESS.includes(reason.code)) return reason;
    if (reason) poor.push(reason);
  }
  return poor.sort((a, b) => BLAMES_GUESS.indexOf(b.code) - BLAMES_GUESS.indexOf(a.code))[0];
}

/** The same for a whole start, which may name a card that its action does not take: a Charter Flight on another city's. */
export function whyDeadEnd(game: Game, picking: Picking, as: Sender | undefined): AnyReason | undefined {
  const reason = whyClosed(game, picking, as) ?? whyClosed(game, { ...picking, card: undefined }, as);
  return reason && !BLAMES_GUESS.includes(reason.code) ? reason : (needImpliedCard(game, picking) ?? reason);
}

/** Why one completion is refused. Undefined also if it is not what was picked: misshapen, or without the card. */
function whyRefused(
  game: Game,
  { picked, card }: Picking,
  action: AnyAction,
  as: Sender | undefined,
): AnyReason | undefined {
  const fault = shapeFault(action, game.rules, game.table.players.length);
  const malformed = fault?.code === 'malformed-action';
  if (malformed && fault.params.path.split('.')[0]! in picked) return undefined;
  if (card !== undefined && !cardsUsed(game, action).includes(card)) return undefined;
  // A field for which the game has no value is left out, and the timing is then refused before it is read.
  const reason = (malformed ? undefined : fault) ?? needSender(game, action, as) ?? whyIllegal(game, action);
  // A private hand may well hold the card.
  return reason?.code === 'card-not-held' && isFaceDown(game, reason.params.player)
    ? { ...reason, code: 'card-not-offered' }
    : reason;
}

/** An action that spends a city card without naming it can spend no other. */
function needImpliedCard(game: Game, picking: Picking): AnyReason | undefined {
  const [action] = completions(game, picking);
  const card = game.rules.cities.find((city) => city === picking.card);
  const city = action && card && game.rules.actionRules[action.type].impliedCard?.(game, action);
  if (!card || !city || city === card) return undefined;
  return { code: 'card-must-match', rule: 'action.spent-cards', params: { card, city } };
}
