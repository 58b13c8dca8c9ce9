// What cards are worth to their holders.
import { needFinishedLine } from '../../cards/lab/research.js';
import { colorOf } from '../../model/ruleset.js';
import type { AnyAction, AnyCity, AnyColor, AnyColorCard, AnyHandCard } from '../../model/wide.js';
import { priceOf } from '../../rules/actions/discover-cure.js';
import { cityCards, colorCards } from '../../rules/decks/hands.js';
import type { Game } from '../../rules/game.js';
import { cubesAt, isCured, ownRulesOf, playerAt, powersOf } from '../../rules/table.js';
import { CURE, EVENT_CARD } from './scale.js';

const HANDOVER = 20;
const SPARE_CARD = 1;
/** A card that no hand needs, but a research line may. */
const LINE_CARD = 4;
/** What a card gains by naming a city with a disease that only its cure can stop. */
const INFECTED_CARD = 8;

/** A seat, or the helper of the solo game. */
export type Holder = number | 'cdc';

export class Hands {
  readonly #game: Game;
  readonly #missing = new Map<Holder, Map<AnyColor, number>>();
  readonly #cureStations = new Map<number, readonly AnyCity[]>();

  constructor(game: Game) {
    this.#game = game;
  }

  /** How many more cards a holder needs for the cure of a color. */
  missing(holder: Holder, color: AnyColor): number {
    let byColor = this.#missing.get(holder);
    if (!byColor) this.#missing.set(holder, (byColor = new Map()));
    let count = byColor.get(color);
    if (count === undefined) byColor.set(color, (count = this.#countMissing(holder, color)));
    return count;
  }

  /** The cards of a color in all hands together. */
  together(color: AnyColor): number {
    const { table, rules } = this.#game;
    const cards = [...table.players, table.cdc ?? { hand: [] }].flatMap((holder) =>
      colorCards(rules, holder),
    );
    return cards.filter((card) => colorOf(rules, card) === color).length;
  }

  /** What its holder loses with a card: the more, the nearer they are to its cure. */
  worth(card: AnyHandCard): number {
    const { table, rules } = this.#game;
    if (rules.isEvent(card)) return EVENT_CARD;
    const color = colorOf(rules, card);
    const missing = this.missing(this.holderOf(card), color);
    const usual = isCured(table, color)
      ? SPARE_CARD
      : missing >= 0
        ? setWorth(missing)
        : table.lab
          ? LINE_CARD
          : SPARE_CARD;
    const isNeeded = rules.hooks.disease.some(
      (disease) =>
        disease.untreatable &&
        !isCured(table, disease.color) &&
        rules.isCity(card) &&
        cubesAt(table, card, disease.color) > 0,
    );
    return usual + (isNeeded ? INFECTED_CARD : 0);
  }

  /** A card should go to a player who is as near to its cure as the giver, and still needs it. */
  handover(card: AnyColorCard, giver: Holder, taker: Holder): number {
    const color = colorOf(this.#game.rules, card);
    const needed = this.missing(taker, color);
    const helps = needed > 0 && needed <= this.missing(giver, color) && !isCured(this.#game.table, color);
    return helps ? HANDOVER / needed ** 1.5 : -1;
  }

  /** What one more card is worth to a holder: nothing, unless it leaves them at most one short of a cure. */
  gain(card: AnyColorCard, holder: Holder): number {
    const color = colorOf(this.#game.rules, card);
    const needed = this.missing(holder, color);
    return needed > 0 && needed <= 2 && !isCured(this.#game.table, color) ? CURE / needed ** 2 : -1;
  }

  /** The stations at which a seat could cure with what it holds. */
  cureStations(seat: number): readonly AnyCity[] {
    let stations = this.#cureStations.get(seat);
    if (!stations) this.#cureStations.set(seat, (stations = this.#findCureStations(seat)));
    return stations;
  }

  canCure(seat: number): boolean {
    return this.cureStations(seat).length > 0;
  }

  holderOf(card: AnyHandCard): Holder {
    const seat = this.#game.table.players.findIndex(({ hand }) => hand.includes(card));
    return seat < 0 ? 'cdc' : seat;
  }

  #findCureStations(seat: number): readonly AnyCity[] {
    const game = this.#game;
    const { table, rules } = game;
    const isReady = (color: AnyColor): boolean =>
      !isCured(table, color) &&
      this.missing(seat, color) <= 0 &&
      !(table.lab && needFinishedLine(game, color));
    if (rules.colors.some(isReady)) return table.stations;
    if (!playerAt(table, seat).samples && !powersOf(game, seat).recipe) return [];
    // The rules know what else can stand in for cards, which may depend on the color of the station's city.
    const byColor = new Map<AnyColor, boolean>();
    return table.stations.filter((station) => {
      const color = colorOf(rules, station);
      if (!byColor.has(color)) byColor.set(color, this.#hasOtherCure(seat, station));
      return byColor.get(color);
    });
  }

  #hasOtherCure(seat: number, station: AnyCity): boolean {
    const game = standingIn(this.#game, seat, station);
    const cures: AnyAction[] = [];
    game.rules.actionRules['discover-cure'].list(game, cures);
    return cures.some((cure) => cure.type === 'discover-cure' && !ownRulesOf(game.rules, cure.color));
  }

  #countMissing(holder: Holder, color: AnyColor): number {
    const game = this.#game;
    const { table, rules } = game;
    const player = holder === 'cdc' ? table.cdc! : playerAt(table, holder);
    const { count, infected } = priceOf(
      game,
      holder === 'cdc' ? rules.powers.none : powersOf(game, holder),
      color,
    );
    const disease = ownRulesOf(rules, color);
    if (!disease)
      return count - colorCards(rules, player).filter((card) => colorOf(rules, card) === color).length;
    // It takes cards of any colors. Only those of cured diseases are counted or, where no Treat helps, of weak sets too.
    const spare = cityCards(rules, player).filter((card) => {
      const own = colorOf(rules, card);
      return isCured(table, own) || (disease.untreatable && this.missing(holder, own) > 1);
    });
    return Math.max(
      count - spare.length,
      infected - spare.filter((card) => cubesAt(table, card, color) > 0).length,
      0,
    );
  }
}

/** What a set is worth that lacks some cards. */
export function setWorth(missing: number): number {
  return CURE / (1 + Math.max(0, missing)) ** 1.5;
}

/** The game as if a seat were taking its actions in a city, for asking the rules what it could do there. */
export function standingIn({ table, rules }: Game, seat: number, city: AnyCity): Game {
  const players = table.players.map((player, at) => (at === seat ? { ...player, city } : player));
  return { table: { ...table, players, turn: { ...rules.blankTurn, player: seat, actionsLeft: 1 } }, rules };
}
