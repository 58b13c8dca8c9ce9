// What the First Responder and Emergency Response share: one chance, after an epidemic, to go to its city and Treat.
import { CITY, orNull } from '../../model/shape.js';
import type { AnyCity, AnyColor, AnyReason } from '../../model/wide.js';
import { needPart } from '../../rules/action-rule.js';
import { needTreatable, treatableColors, treatCity } from '../../rules/actions/treat.js';
import { movePawn, needDeparture } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import type { Game, Play } from '../../rules/game.js';
import { isBeforeDraw, isCured, playerAt, powersOf } from '../../rules/table.js';

type Key = 'firstResponse' | 'emergencyResponse';
type By = 'first-response' | 'emergency-response';

const RULE = 'event.after-epidemic';

/** Keeps the epidemic's city in `turn[key]` until the first `continue` after its Intensify. */
export function chanceToRespond(key: Key): Card {
  return {
    turnState: { [key]: orNull(CITY) },
    afterEpidemic({ table }, _card, city) {
      table.turn[key] = city ?? null;
    },
    amends: {
      continue: (rule) => ({
        ...rule,
        perform(play, action, seat, mark) {
          if (play.table.turn.phase !== 'intensify') play.table.turn[key] = null;
          rule.perform(play, action, seat, mark);
        },
      }),
    },
    *faults({ table }) {
      if (table.turn[key] && (isBeforeDraw(table) || table.epidemics === 0))
        yield [`turn.${key}`, 'takes an epidemic in this turn'];
    },
    messages: { 'no-epidemic-to-answer': () => 'That is possible only once, right after an epidemic' },
  };
}

/** The colors that a player could Treat in a city, once their powers of arrival have worked. */
function colorsOnArrival(game: Game, seat: number, city: AnyCity): AnyColor[] {
  return treatableColors(game, city).filter(
    (color) => !(powersOf(game, seat).clearsCured && isCured(game.table, color)),
  );
}

export function needResponse(
  game: Game,
  key: Key,
  by: By,
  seat: number,
  color: AnyColor | undefined,
): AnyReason | undefined {
  const city = game.table.turn[key];
  if (!city) return { code: 'no-epidemic-to-answer', rule: RULE, params: {} };
  const colors = colorsOnArrival(game, seat, city);
  const staysToTreat = playerAt(game.table, seat).city === city && colors.length > 0;
  return (
    (staysToTreat ? undefined : needDeparture(game, seat, city, by)) ??
    needPart(by, 'color', color, colors.length > 0, RULE) ??
    (color && !colors.includes(color)
      ? (needTreatable(game, city, color, RULE) ?? { code: 'no-cubes', rule: RULE, params: { city, color } })
      : undefined)
  );
}

/** Each `color` that a response could have, as a part of an action. */
export function responseColors({ rules }: Game): { color?: AnyColor }[] {
  return [{}, ...rules.colors.map((color) => ({ color }))];
}

export function respond(play: Play, key: Key, by: By, seat: number, color: AnyColor | undefined): void {
  const city = play.table.turn[key]!;
  play.table.turn[key] = null;
  if (playerAt(play.table, seat).city !== city) movePawn(play, seat, city, by);
  if (color) treatCity(play, seat, city, color);
}
