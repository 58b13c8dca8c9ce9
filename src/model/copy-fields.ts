import type { Shapes } from './shape.js';
import type { AnyTable } from './wide.js';

type Turn = AnyTable['turn'];

type EditableTurn = {
  -readonly [K in keyof Turn]: Turn[K] extends readonly (infer Item)[] ? Item[] : Turn[K];
};

/** One literal gives every turn that the rules edit the same shape, which V8 then reads much faster. */
export function copyTurn(turn: Turn, cardFields: Shapes<Turn>): EditableTurn {
  return withFields<Turn, EditableTurn>(cardFields, turn, {
    number: turn.number,
    player: turn.player,
    actionsLeft: turn.actionsLeft,
    phase: turn.phase,
    pending: [...turn.pending],
    infectSteps: turn.infectSteps,
    infected: turn.infected,
    flown: turn.flown,
    brokeOut: [...turn.brokeOut],
  });
}

/** The fields that the cards declare are replaced rather than edited, so a copy shares them. */
export function withFields<T, C extends Partial<T>>(fields: Shapes<T>, from: T, copy: C): C {
  for (const key in fields) if (from[key] !== undefined) (copy as Partial<T>)[key] = from[key];
  return copy;
}
