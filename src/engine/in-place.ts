import { freeze } from 'immer';
import type { Shapes } from '../model/shape.js';
import type { AnyAction, AnySecret, AnyState } from '../model/wide.js';
import { SeededChance } from '../rules/decks/secret.js';
import type { EditableTable, Play, Rules } from '../rules/game.js';
import { perform, performIfLegal } from '../rules/referee.js';
import { shapeFault } from './action-shape.js';
import { requireLegal } from './check.js';
import { editableCopy } from './editable-copy.js';
import { rulesFor } from './guard.js';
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
    this.rules = cloning ? from.rules : rulesFor(source);
    this.table = freezeShared(editableCopy(source, this.rules), this.rules);
    this.chance = new SeededChance(cloning ? from.chance.secret : thawedSecret(source as AnyState));
  }

  /** Throws an IllegalActionError for anything but a legal action, and changes nothing then. */
  apply(action: AnyAction): void {
    if (shapeFault(action, this.rules, this.table.players.length) || !performIfLegal(this, action))
      perform(this, requireLegal(this, action));
  }

  snapshot(): AnyState {
    return ownState({ ...this.table, secret: this.chance.secret });
  }
}

/** Each clone copies its secret, which is slow while that is frozen. */
function thawedSecret(state: AnyState): AnySecret {
  return Object.isFrozen(state.secret) ? copySecret(state) : state.secret;
}

/** A caller can see a game's table, so whatever it shares with a copy is frozen. */
function freezeShared(table: EditableTable, rules: Rules): EditableTable {
  const { turn, removed, players, forecast, outcome } = table;
  for (const part of [removed.cubes, forecast, outcome, ...turn.brokeOut])
    if (!Object.isFrozen(part)) freeze(part, true);
  freezeFields(rules.tableFields, table);
  freezeFields(rules.turnFields, turn);
  for (const player of players) freezeFields(rules.playerFields, player);
  return table;
}

function freezeFields<T>(fields: Shapes<T>, owner: T): void {
  for (const key in fields) if (!Object.isFrozen(owner[key])) freeze(owner[key], true);
}
