// The table of On the Brink that is most like one of a game that the model does not play.
import { memo } from '../../../model/collections.js';
import { colorOf, usualColors } from '../../../model/ruleset.js';
import type { AnyCity, AnyHandCard, AnyPlayer, AnyTable } from '../../../model/wide.js';
import { unseenCards } from '../../../rules/decks/unseen.js';
import type { Game as RulesGame, Rules } from '../../../rules/game.js';
import { rateSpace } from '../../../rules/table.js';
import { cardsInStep } from '../../../rules/turn/infect.js';
import { Board } from '../../compact/board.js';
import { ON_THE_BRINK } from '../../compact/brink/index.js';
import { NO_EXPANSION } from '../../compact/brink/state.js';
import { Decks } from '../../compact/decks.js';
import { Game, type Setup } from '../../compact/game.js';
import { CARDS, PHASES, ROLES, type Numbering } from '../../compact/ids.js';
import { Model } from '../../compact/model.js';
import { bitOf, countOf, Disease, EventCard, maskOf, Missing, Role, suitOf } from '../../compact/numbers.js';
import { readSetup } from '../../compact/read.js';

/** It stands for any role that the model lacks: it is of middling worth, and no input depends on its power. */
const STAND_IN = Role.ContainmentSpecialist;

/** The model has a fifth disease only beside four others. */
const boardFor = /* @__PURE__ */ memo(({ data }: Rules): Board => {
  const usual = usualColors(data);
  const colors = usual.length < Disease.Purple ? usual : data.colors;
  return new Board({ ...data, colors, roles: data.roles.filter((role) => role in ROLES) });
});

/** Reads one table after another, of one game. Whatever the model lacks is left out. */
export class NearestTable {
  readonly board: Board;
  private readonly rules: Rules;
  private readonly setup: Setup;
  /** By the roles. */
  private readonly games = new Map<number, Game>();
  /** The cubes of the last table, and the rows that they were read from. Tables share the rows that are alike. */
  private readonly cubes: Model;
  private readonly rows: unknown[] = [];

  constructor(game: RulesGame) {
    this.rules = game.rules;
    this.board = boardFor(game.rules);
    this.setup = { ...readSetup(this.board, game.table, [], false), box: ON_THE_BRINK };
    this.cubes = new Model(new Game(this.setup, []), new Decks([], []));
  }

  /** An emergency or a bonus card counts as a card that is of use to nobody. */
  decksOf(game: RulesGame): Decks {
    const { table } = game;
    const known = table.knownPlayerCards ?? [];
    const hidden = [...unseenCards(game), ...known.filter((card) => !game.rules.isThreat(card))];
    const decks = Decks.of(
      this.numbersOf(hidden),
      table.playerPiles.map(({ size, epidemics }) => ({ size, epidemics, crises: 0 })),
      this.numbersOf(table.infectionDiscard),
      table.infectionLayers.map((layer) => this.numbersOf(layer)).filter((layer) => layer.length > 0),
    );
    const events = countOf(decks.unseen(EventCard.Suit));
    decks.eventsLeftOut = Math.min(events, Math.max(0, decks.eventsLeftOut));
    decks.epidemics = rateSpace(table, game.rules);
    decks.infectSteps = table.turn.infectSteps;
    decks.infected = table.turn.infected;
    decks.stepSize = cardsInStep(game);
    return decks;
  }

  /** The solo game's helper becomes a second player in the same city. */
  read(table: AnyTable, decks: Decks): Model {
    const { turn, players, cdc } = table;
    const seats = cdc
      ? [...players, { ...players[0]!, role: 'none' as const, hand: cdc.hand, stored: null }]
      : players;
    const model = this.readCubes(table).clone();
    model.game = this.gameOf(seats);
    model.decks = decks;
    model.phase = PHASES[turn.phase]!;
    model.player = turn.player;
    model.actionsLeft = turn.actionsLeft;
    model.quietNight = table.quietNight;
    model.outbreaks = table.outbreaks;
    for (const city of table.stations) model.toggleStation(this.board.numberOf(city));
    this.board.ruleset.colors.forEach((id, color) => {
      model.addSupply(color, table.supply[id]! - model.supply(color));
      if (table.diseases[id] !== 'active') model.cured |= 1 << color;
      if (table.diseases[id] === 'eradicated') model.eradicated |= 1 << color;
    });
    seats.forEach((player, seat) => this.readPlayer(model, seat, player));
    if (table.settings.bonusCards)
      seats.forEach(({ hand }, seat) =>
        hand.filter(this.rules.isBonus).forEach((id) => this.giveCard(model, seat, id)),
      );
    if (model.game.has(Role.ContingencyPlanner))
      model.spentEvents = maskOf(this.numbersOf(table.playerDiscard.filter(this.rules.isEvent)));
    this.readExpansion(model, table);
    return model;
  }

  /** A bonus card stands as a card of its color that nobody holds, and that names no city with a fifth disease. */
  giveCard(model: Model, seat: number, id: AnyHandCard): void {
    const color = this.rules.isBonus(id) ? this.board.colorOf(colorOf(this.rules, id)) : -1;
    const isFree = (city: number): boolean =>
      suitOf(city) === color &&
      model.colorsIn(city) >> Disease.Purple === 0 &&
      !model.game.roles.some((_, holder) => model.holds(holder, city));
    const card = color < 0 ? this.numberOf(id) : this.board.cities.find(isFree);
    if (card !== undefined) model.give(seat, card);
  }

  private numberOf(card: string): number | undefined {
    return this.rules.isCity(card) ? this.board.numberOf(card) : (CARDS as Numbering<string>)[card];
  }

  private numbersOf(cards: readonly string[]): number[] {
    return cards.map((card) => this.numberOf(card)).filter((card) => card !== undefined);
  }

  private gameOf(seats: readonly AnyPlayer[]): Game {
    const roles = seats.map(({ role }) => ROLES[role] ?? STAND_IN);
    const key = roles.reduce((sofar, role) => sofar * (Role.Count + 1) + role, 0);
    if (!this.games.has(key)) this.games.set(key, new Game(this.setup, roles));
    return this.games.get(key)!;
  }

  private readCubes(table: AnyTable): Model {
    const { board, cubes, rows } = this;
    for (const city of board.cities) {
      const row = table.cubes[board.idOf<AnyCity>(city)]!;
      if (row === rows[city]) continue;
      rows[city] = row;
      for (let color = 0; color < board.diseases; color++)
        cubes.addCubes(city, color, row[board.colorId(color)]! - cubes.cubes(city, color));
    }
    return cubes;
  }

  private readPlayer(model: Model, seat: number, player: AnyPlayer): void {
    model.place(seat, this.board.numberOf(player.city));
    for (const id of player.hand) {
      const card = this.numberOf(id);
      if (card !== undefined) model.give(seat, card);
    }
    const stored = player.stored ? this.numberOf(player.stored) : undefined;
    if (stored === undefined) return;
    model.stored = stored;
    model.events |= bitOf(stored);
  }

  private readExpansion(model: Model, { players, strain, travelBan }: AnyTable): void {
    const { board } = this;
    const samples = players.find((player) => player.samples)?.samples;
    const color = strain?.color ? board.colorOf(strain.color) : -1;
    model.editExpansion({
      samples: samples
        ? NO_EXPANSION.samples.map((_, at) => samples[board.colorId(at)] ?? 0)
        : NO_EXPANSION.samples,
      banSeat: travelBan?.player ?? Missing.None,
      strain: color < 0 ? Missing.None : color,
      strainCards: strain ? maskOf(this.numbersOf(strain.cards)) : 0,
    });
  }
}
