import type { SequenceCard } from '../model/boxes/lab.js';
import { InvalidInputError } from '../model/errors.js';
import type { Need, Revealed } from '../model/need.js';
import { quote } from '../model/quote.js';
import type { RulesetId } from '../model/games.js';
import type { AnyColor, AnyInfectionCard, AnyPlayerCard } from '../model/wide.js';
import type { Chance, DeckEnd } from '../rules/chance.js';
import { knownCards } from '../rules/decks/player-deck.js';
import type { Game, Rules } from '../rules/game.js';
import type { SideDeck } from '../rules/hooks.js';
import {
  ImpossibleCardError,
  named,
  notInDeck,
  whyNotInfectionCard,
  whyNotPlayerCard,
  type Why,
} from './impossible.js';
import { evenly, hiddenCardOptions, ranked } from './odds.js';

/** More cards than the setup of any variant reveals. */
export const MOST_REVEALED = 200;

/** Thrown through the rules when they ask for more than the players have told. */
export class Untold {
  constructor(readonly need: Need<RulesetId>) {}
}

/** Chance as the players at a real table tell it. The decks are theirs, so there is nothing to shuffle. */
export class ToldChance implements Chance {
  private readonly values: readonly unknown[];
  private used = 0;

  constructor(
    private readonly rules: Rules,
    revealed: unknown,
  ) {
    if (!Array.isArray(revealed) || revealed.length > MOST_REVEALED) {
      const problem = `expected a list of at most ${MOST_REVEALED} cards, but found ${quote(revealed)}`;
      throw new InvalidInputError('invalid-argument', 'revealed', problem);
    }
    this.values = [...revealed];
  }

  /** The next value, which must be one of the options. */
  ask<T extends Revealed<RulesetId>>(need: Need<RulesetId>, whyNot: (value: unknown) => Why): T {
    const options = ranked(need.options);
    if (this.used === this.values.length) throw new Untold({ ...need, options });
    const value = this.values[this.used];
    if (!options.some((option) => option.value === value)) this.refuse(whyNot(value));
    this.used++;
    return value as T;
  }

  /** Refuses a value that was never asked for. */
  finish(): void {
    if (this.used < this.values.length)
      this.refuse({ code: 'left-over', params: { found: quote(this.values[this.used]) } });
  }

  private refuse(why: Why): never {
    throw new ImpossibleCardError(this.used, named(this.rules, why));
  }

  playerCard(game: Game, seat: number): AnyPlayerCard {
    const player = game.rules.hooks.helper.some(({ isActing }) => isActing(game.table)) ? null : seat;
    const [card] = knownCards(game.table);
    if (!card) return this.hiddenCard(game, player);
    return this.ask({ kind: 'player-card', player, options: evenly([card]) }, () => ({
      code: 'another-is-next',
      params: { card },
    }));
  }

  peekPlayerCard(game: Game): AnyPlayerCard {
    return this.hiddenCard(game, null);
  }

  private hiddenCard(game: Game, player: number | null): AnyPlayerCard {
    return this.ask({ kind: 'player-card', player, options: hiddenCardOptions(game) }, (value) =>
      whyNotPlayerCard(game, value),
    );
  }

  sideCard({ table, rules }: Game, { need: kind, ids, cards }: SideDeck): SequenceCard {
    return this.ask({ kind, player: null, options: evenly(cards(table)) }, (value) => {
      const card = ids.ids(rules).find((id) => id === value);
      return card ? { code: 'already-drawn', params: { card } } : notInDeck(value, kind);
    });
  }

  infectionCard(game: Game, from: DeckEnd): AnyInfectionCard {
    const kind = `${from}-infection-card` as const;
    const options = evenly(game.table.infectionLayers.at(from === 'top' ? -1 : 0)!);
    return this.ask({ kind, player: null, options }, (value) => whyNotInfectionCard(game, value, kind));
  }

  breakTie(colors: readonly AnyColor[]): AnyColor {
    return this.ask({ kind: 'strain', player: null, options: evenly(colors) }, (value) =>
      notInDeck(value, 'strain'),
    );
  }

  putOnTop(): void {}

  shuffleOnTop(): void {}

  takeSeen(): void {}

  reorderPlayerCards(): void {}

  shuffleSideDeck(): void {}
}
