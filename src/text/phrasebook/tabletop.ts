// The phrases for following a real table.
import type { RulesetId } from '../../model/games.js';
import type { ImpossibleCardParams, Need } from '../../model/need.js';
import type { Noun, WithNouns } from './noun.js';
import type { Context, RefusalContext } from './phrasebook.js';

/** The question for each kind of need at a real table. `player` is whose hand a player card is for. */
export type Needs = Readonly<
  Record<Need['kind'], (need: { readonly player: Noun | null }, context: Context) => string>
>;

/** The sentence for each reason why a card cannot have come up, with no full stop. */
export type Impossibilities = {
  readonly [C in keyof ImpossibleCardParams]: (
    params: WithNouns<ImpossibleCardParams<RulesetId>[C]>,
    context: RefusalContext,
  ) => string;
};

/** The sections of a phrasebook for a real table. Each is an export of a language's `tabletop.ts`. */
export interface TabletopPhrases {
  /** The question for each kind of need at a real table. */
  readonly needs: Needs;
  /** The sentence for each reason why a card cannot have come up. */
  readonly impossible: Impossibilities;
}
