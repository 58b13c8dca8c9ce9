// What the network cannot see, in log-odds. The figures are round guesses, tried on a few hundred games.
import { LINES, type Lab } from '../../../model/boxes/lab.js';
import { sum } from '../../../model/collections.js';
import type { AnyTable } from '../../../model/wide.js';
import type { Game } from '../../../rules/game.js';
import { CARDS } from '../../compact/ids.js';
import type { Model } from '../../compact/model.js';
import { ascending, countOf } from '../../compact/numbers.js';
import { Horizon, type DeckOdds } from '../deck-odds.js';
import { labWork } from './lab-work.js';
import { vaccineWork } from './vaccine-work.js';

/** An event that the network does not know, while much of the deck is left. */
const EVENT = 0.08;
/** An emergency that is still in the deck. */
const EMERGENCY = 0.27;
/** What a marker shows beyond its city's cubes, for each draw of that city's card. */
const MARKER = 0.06;
/** The cubes that a city can expect from elsewhere than its card, beside those draws. */
const OTHER_CUBES = 0.2;
/** Each action that the lab or the vaccine still takes, and the actions that a turn can spare for them. */
const LAB_ACTION = 0.2;
const LAB_PACE = 2;
const VACCINE_ACTION = 0.15;
const VACCINE_PACE = 0.65;
/** The actions that a tied line loses for each card of its color that the team has yet to draw. */
const CARD_WAIT = 1;
/** In the Lab challenge, each action from a pawn to a station, and from the mean city. */
const PAWN_AWAY = 0.04;
const CITY_AWAY = 0.3;

export class Terms {
  private readonly deckOdds: DeckOdds;
  /** By the lab itself, which most tables share, and by what it holds. */
  private readonly labWorks = new Map<Lab | string, number>();

  constructor(deckOdds: DeckOdds) {
    this.deckOdds = deckOdds;
  }

  /** The model is the game's nearest, or what the model's own search has made of that. */
  of(game: Game, model: Model): number {
    const { table } = game;
    const { turnsLeft } = this.deckOdds;
    let terms =
      EVENT * Math.min(1, turnsLeft / 10) * unknownEvents(game) + MARKER * this.spareMarkers(table, model);
    for (const { crises } of table.playerPiles) terms -= EMERGENCY * crises;
    if (table.lab) {
      const work = this.labWork(game) + CARD_WAIT * this.cardsAwaited(table, model);
      terms += LAB_ACTION * (LAB_PACE * turnsLeft - work) - remoteness(model);
    }
    if (table.factories) terms += VACCINE_ACTION * (VACCINE_PACE * turnsLeft - vaccineWork(game, model));
    return terms;
  }

  private spareMarkers({ quarantines = {}, cubes }: AnyTable, model: Model): number {
    let spare = 0;
    for (const [id, shows] of Object.entries(quarantines)) {
      const most = Math.max(...Object.values(cubes[id as keyof typeof cubes]!));
      const draws = this.deckOdds.hits(model.game.board.numberOf(id), Horizon.Last);
      spare += Math.max(0, shows - most) * (OTHER_CUBES + draws);
    }
    return spare;
  }

  /** How many more cards the tied lines lack than they would with the best colors. */
  private cardsAwaited(table: AnyTable, model: Model): number {
    const { board, seats } = model.game;
    const lacking = board.regionSizes.map((_, color) => {
      let held = 0;
      for (let seat = 0; seat < seats; seat++) held += countOf(model.hand(seat, color));
      return model.isCured(color) ? Infinity : Math.max(0, board.ruleset.cureCards - held);
    });
    const tied = LINES.flatMap(
      (name) => lacking[board.colorOf(table.lab!.lines[name]?.color ?? 'purple')] ?? [],
    );
    return sum(tied) - sum(lacking.sort(ascending).slice(0, tied.length));
  }

  private labWork(game: Game): number {
    const lab = game.table.lab!;
    const { labWorks } = this;
    if (labWorks.has(lab)) return labWorks.get(lab)!;
    const key = JSON.stringify([lab.dishes, lab.lines, game.table.diseases]);
    const work = labWorks.get(key) ?? labWork(game);
    labWorks.set(key, work).set(lab, work);
    return work;
  }
}

function unknownEvents({ table, rules }: Game): number {
  let count = 0;
  for (const { hand } of table.cdc ? [...table.players, table.cdc] : table.players)
    for (const card of hand) if (rules.isEvent(card) && !(card in CARDS)) count++;
  return count;
}

function remoteness(model: Model): number {
  const { away, meanAway } = model.stations;
  let pawns = 0;
  for (let seat = 0; seat < model.game.seats; seat++) pawns += away[model.cityOf(seat)]!;
  return PAWN_AWAY * pawns + CITY_AWAY * meanAway;
}
