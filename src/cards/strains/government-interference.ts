import { bagOf, CUBE } from '../../model/shape.js';
import type { AnyCity, AnyColor, AnyTable } from '../../model/wide.js';
import { isGuarded } from '../../rules/board/shield.js';
import type { Card } from '../../rules/card.js';
import { cubesAt, playerAt, who } from '../../rules/table.js';
import { MOST_CARDS } from '../../schema/limits.js';
import { lasting, strainUnder } from './strain.js';

const ID = 'government-interference';

/** A city with cubes of the strain holds its pawns, until the current player has treated it there this turn. */
export const governmentInterference: Card = lasting(ID, {
  turnState: { treated: bagOf(CUBE, MOST_CARDS) },
  // Every color is noted, since a Treat counts even if it came before the strain was fixed.
  afterRemoval({ table }, { city, color, by }, seat) {
    if (seat !== table.turn.player) return;
    if ((by === 'treat' || by === 'mobile-hospital') && !wasTreated(table, city, color))
      table.turn.treated = [...table.turn.treated!, { city, color }];
  },
  onTurnEnd({ table }) {
    table.turn.treated = [];
  },
  holdsPawn(game, seat) {
    const { table } = game;
    const color = strainUnder(table, ID);
    const { city } = playerAt(table, seat);
    if (
      !color ||
      cubesAt(table, city, color) === 0 ||
      wasTreated(table, city, color) ||
      isGuarded(game, city)
    )
      return undefined;
    return { code: 'pawn-held', rule: `strain.${ID}`, params: { ...who(table, seat), city, color } };
  },
  messages: {
    'pawn-held': ({ city, color, ...who }, { name, hue, the }) =>
      `${name('government-interference')} holds ${the(who)} in ${name(city)} until ${hue(color)} is treated there`,
  },
});

function wasTreated({ turn }: AnyTable, city: AnyCity, color: AnyColor): boolean {
  return turn.treated!.some((cube) => cube.city === city && cube.color === color);
}
