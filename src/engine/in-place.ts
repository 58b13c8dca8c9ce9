import { freeze } from 'immer';
import { IllegalActionError } from '../model/errors.js';
import type { AnyAction, AnyState } from '../model/wide.js';
import { SeededChance } from '../rules/decks/secret.js';
import type { EditableTable, Play, Rules } from '../rules/game.js';
import { perform, whyIllegal } from '../rules/referee.js';
import { shapeFault } from './action-shape.js';
import { editableCopy } from './editable-copy.js';
import { rulesFor } from './guard.js';
import { refuse } from './messages.js';
import { copySecret, ownState } from './ownership.js';

/** A private copy of a game that the rules edit in place: the driver for callers who need no state on the way. */
export class InPlaceGame implements Play {
  readonly table: EditableTable;
  readonly rules: Rules;
  readonly chance: SeededChance;
  readonly log = undefined;

  constructor(from: AnyState | InPlaceGame) {
    const cloning = from instanceof InPlaceGame;
    const source = cloning ? from.table : ownState(from);
    this.table = freezeShared(editableCopy(source));
    this.rules = cloning ? from.rules : rulesFor(source);
    this.chance = new SeededChance(cloning ? from.chance.secret : copySecret(from));
  }

  /** Throws an IllegalActionError for anything but a legal action, and changes nothing then. */
  apply(action: AnyAction): void {
    const reason = shapeFault(action, this.rules, this.table.players.length) ?? whyIllegal(this, action);
    if (reason) throw new IllegalActionError(refuse(reason, this.rules));
    perform(this, action);
  }

  snapshot(): AnyState {
    return ownState({ ...this.table, secret: this.chance.secret });
  }
}

/** A caller can see a game's table, so whatever it shares with a copy is frozen. */
function freezeShared(table: EditableTable): EditableTable {
  const { turn, removed, players, forecast, outcome, strain, travelBan } = table;
  for (const part of [removed.cubes, turn.treated, forecast, outcome, strain, travelBan, ...turn.brokeOut])
    if (!Object.isFrozen(part)) freeze(part, true);
  for (const { samples } of players) if (samples) freeze(samples);
  return table;
}
