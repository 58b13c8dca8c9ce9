import { editableCopy } from '../../../engine/editable-copy.js';
import type { AnyAction, AnySecret } from '../../../model/wide.js';
import { SeededChance } from '../../../rules/decks/secret.js';
import type { EditableTable, Game, Play, Rules } from '../../../rules/game.js';
import { perform } from '../../../rules/referee.js';
import { sampleSecret } from '../../sample.js';
import { isEvent } from './shortlist.js';

/** Some actions, and the table that they lead to if the hidden cards lie as in one sample. */
export class Line implements Play {
  readonly table: EditableTable;
  readonly rules: Rules;
  readonly log = undefined;
  actions: AnyAction[] = [];
  /** How many of the actions there are up to the first that touches a hidden card. What follows that is a guess. */
  certain = Infinity;
  /** What it is ranked by, in log-odds. */
  merit = 0;
  /** In log-odds: how much better the mean of all samples is than this one. */
  luck = 0;
  spendsEvent = false;
  private readonly dealt: SeededChance;

  private constructor({ table, rules }: Game, secret: AnySecret) {
    this.table = editableCopy(table, rules);
    this.rules = rules;
    this.dealt = new SeededChance(secret);
  }

  /** Equal seeds deal the same cards to tables that hide the same. */
  static dealt(game: Game, seed: string): Line {
    return new Line(game, sampleSecret(game, seed));
  }

  /** The rules ask for it only when they touch a hidden card. */
  get chance(): SeededChance {
    this.certain = Math.min(this.certain, this.actions.length);
    return this.dealt;
  }

  /** A copy, which has the hidden cards dealt anew if there is a seed. */
  branch(seed?: string): Line {
    const copy = new Line(this, seed === undefined ? this.dealt.secret : sampleSecret(this, seed));
    copy.actions = this.actions.slice();
    copy.certain = this.certain;
    copy.luck = this.luck;
    copy.spendsEvent = this.spendsEvent;
    return copy;
  }

  /** Each action must be legal. It stops where the game ends. */
  play(actions: readonly AnyAction[]): this {
    for (const action of actions) {
      if (this.table.outcome) break;
      this.actions.push(action);
      this.spendsEvent ||= isEvent(this, action);
      perform(this, action);
    }
    return this;
  }
}
