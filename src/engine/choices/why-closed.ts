// Finds the refusal that a player would want for an option that leads nowhere. It completes the action with
// plausible guesses, and asks the rules.
import { isList, type FieldKind } from '../../model/action-fields.js';
import { distinct } from '../../model/collections.js';
import type { RefusalCode } from '../../model/refusal.js';
import { cityInfo } from '../../model/ruleset.js';
import type { AnyAction, AnyActionType, AnyCity, AnyColor, AnyReason } from '../../model/wide.js';
import { infectedPlaces } from '../../rules/board/cubes.js';
import { cityCards } from '../../rules/decks/hands.js';
import type { Game } from '../../rules/game.js';
import { cardsUsed, whyIllegal } from '../../rules/referee.js';
import { currentPlayer, isCured } from '../../rules/table.js';
import { foreign, shapeFault } from '../action-shape.js';
import { needSender, type Sender } from '../check.js';
import { fieldsIn, type Picking } from './picking.js';

type Partial = Readonly<Record<string, unknown>>;

/** Refusals that a poor guess can bring on, the least telling first. One is given only if every guess meets one. */
const BLAMES_GUESS: readonly RefusalCode[] = [
  'share-with-self',
  'share-without-current-player',
  'already-there',
  'stations-remain',
  'must-move-station',
  'card-must-match',
  'wrong-card-count',
  'wrong-cube-count',
];

/** Undefined if the picking can become no action at all, legal or not, and so is not worth showing. */
export function whyClosed(game: Game, picking: Picking, as: Sender | undefined): AnyReason | undefined {
  const { picked, card } = picking;
  const notHere = game.rules.actions.includes(picked.type as AnyActionType)
    ? undefined
    : foreign(picked.type as AnyActionType);
  if (notHere) return notHere;
  let fallback: AnyReason | undefined;
  for (const action of completions(game, picking)) {
    const shape = shapeFault(action, game.rules, game.table.players.length);
    // A guess may be malformed where the game has no such card, and the timing is then refused before it is read.
    if (shape?.code === 'malformed-action' && shape.params.path.split('.')[0]! in picked) continue;
    if (card !== undefined && !cardsUsed(game, action).some((used) => used === card)) continue;
    const misused = shape?.code === 'not-a-city-card' ? shape : undefined;
    const reason = misused ?? needSender(game, action, as) ?? whyIllegal(game, action);
    if (!reason) continue;
    const rank = BLAMES_GUESS.indexOf(reason.code);
    if (rank < 0) return reason;
    if (!fallback || rank > BLAMES_GUESS.indexOf(fallback.code)) fallback = reason;
  }
  return fallback;
}

/** The same for a whole start, which may name a card that its action does not take: a Charter Flight on another city's. */
export function whyDeadEnd(game: Game, picking: Picking, as: Sender | undefined): AnyReason | undefined {
  const reason = whyClosed(game, picking, as) ?? whyClosed(game, { ...picking, card: undefined }, as);
  const [action] = completions(game, picking);
  const card = game.rules.cities.find((city) => city === picking.card);
  if ((reason && !BLAMES_GUESS.includes(reason.code)) || !action || !card) return reason;
  const city = game.rules.actionRules[action.type].impliedCard?.(game, action);
  return !city || city === card
    ? reason
    : { code: 'card-must-match', rule: 'action.spent-cards', params: { card, city } };
}

function completions(game: Game, { picked, card, open }: Picking): AnyAction[] {
  let actions: Partial[] = [picked];
  for (const [key, kind] of Object.entries(fieldsIn(game, picked.type))) {
    if (key in picked && key !== open) continue;
    actions = actions.flatMap((action) => {
      const values = isList(kind)
        ? listGuesses(game, kind, action, (action[key] ?? []) as unknown[], card)
        : guesses(game, kind, action, card);
      return values.map((value) => ({ ...action, [key]: value }));
    });
  }
  const withoutNulls = (action: Partial): object =>
    Object.fromEntries(Object.entries(action).filter(([, value]) => value !== null));
  return actions.map(withoutNulls) as AnyAction[];
}

/** The likeliest first. Null leaves the field out. */
function guesses(game: Game, kind: FieldKind, action: Partial, card: unknown): readonly unknown[] {
  const { table, rules } = game;
  const player = currentPlayer(table);
  const here = cityInfo(rules, player.city);
  const wanted = rules.cities.filter((city) => city === card);
  switch (kind) {
    case 'seat': {
      const seats = [...table.players.keys()];
      return distinct([
        table.turn.player,
        ...seats.filter((seat) => table.players[seat]!.city === here.id),
        ...seats,
      ]);
    }
    case 'city':
      return distinct([...wanted, ...table.stations, ...here.neighbors]);
    case 'city?':
      return [null, ...table.stations.slice(0, 1)];
    case 'city-card':
    case 'card':
      return [...wanted, here.id];
    case 'color':
      return [
        'cards' in fieldsIn(game, action.type)
          ? nearestCure(game, [...wanted, ...((action.cards ?? []) as AnyCity[])])
          : here.color,
      ];
    case 'role':
      return [rules.roles.find((role) => table.players.every((other) => other.role !== role))];
    case 'event':
      return rules.events.slice(0, 1);
    case 'crisis':
      return [rules.crises[0]];
    default:
      return [null];
  }
}

/** What is picked so far, lengthened by each number of plausible items. */
function listGuesses(
  game: Game,
  kind: FieldKind,
  action: Partial,
  picked: unknown[],
  card: unknown,
): unknown[][] {
  const wanted = kind === 'city-cards' ? game.rules.cities.filter((city) => city === card) : [];
  const start = [...picked, ...wanted.filter((city) => !picked.includes(city))];
  const more =
    kind === 'cubes'
      ? infectedPlaces(game).slice(0, 2)
      : heldOf(game, kind === 'city-cards' ? (action.color as AnyColor) : undefined).filter(
          (city) => !start.includes(city),
        );
  return Array.from({ length: more.length + 1 }, (_, count) => [...start, ...more.slice(0, count)]);
}

/** The current player's cards that could go into the cure of a color. */
function heldOf({ table, rules }: Game, color: AnyColor | undefined): AnyCity[] {
  return cityCards(currentPlayer(table)).filter(
    (city) => color && (color in rules.extraColors || rules.board[city]?.color === color),
  );
}

/** The color of a card that is to be spent or, with none, the uncured color of which the player holds most. */
function nearestCure(game: Game, [spent]: readonly AnyCity[]): AnyColor {
  const { table, rules } = game;
  if (spent) return cityInfo(rules, spent).color;
  const promise = (color: AnyColor): number =>
    isCured(table, color) ? -1 : color in rules.extraColors ? 0 : heldOf(game, color).length;
  return rules.colors.reduce((best, color) => (promise(color) > promise(best) ? color : best));
}
