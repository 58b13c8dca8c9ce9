// A small network that estimates the chance to win at the end of a turn's actions.
//
//   each player's cards of a color ─ holder layer ─┐ summed
//   each city with two cubes or more ─ city layer ─┤ summed
//   each color's cubes and cards ──────────────────┴─ color layer ─┐ summed
//   each player ───────────────────────────────────── player layer ┤ summed
//   the team and the decks ────────────────────────────────────────┴─ team layer ─ log-odds
import type { Model } from '../../compact/model.js';
import { Disease, Seats } from '../../compact/numbers.js';
import {
  describeBrinkCity,
  describeBrinkColor,
  describeBrinkHolder,
  describeBrinkTeam,
} from '../brink/inputs.js';
import type { DeckOdds } from '../deck-odds.js';
import { leaderOf, missingCards } from '../reach.js';
import { CityInput, describeCity } from './city.js';
import { ColorInput, describeColor } from './color.js';
import { describeHolder, HolderInput, Prospect } from './holder.js';
import { Hotspots } from './hotspots.js';
import { describePlayer, PlayerInput } from './player.js';
import { Schedule } from './schedule.js';
import { addColor, describeTeam, TeamInput } from './team.js';
import { type Layer, Unit } from './unit.js';

/** The neurons in each layer. */
const WIDTH = { holder: 20, city: 12, color: 32, player: 20, team: 48 };

/** A player who lacks no more cards of a color than this is always described. */
const CONTENDING = 3;
/** The cities of one color that are described one by one. Any more count only in the color's own inputs. */
const MOST_CITIES = 8;

function after(previous: Layer | undefined, features: number, pooled: number, width: number): Layer {
  const offset = previous ? previous.offset + previous.inputs * previous.width : 0;
  return { offset, features, inputs: features + pooled, width };
}

export type Layout = Record<'holder' | 'city' | 'color' | 'player' | 'team' | 'output', Layer>;

/** Where each layer's weights lie. The output's come last. Only On the Brink's network has the expansion's inputs. */
export function layoutOfNetwork(withExpansion: boolean): Layout {
  const count = (without: number, all: number): number => (withExpansion ? all : without);
  const holder = after(undefined, count(HolderInput.Count, HolderInput.CountWithExpansion), 0, WIDTH.holder);
  const city = after(holder, count(CityInput.Count, CityInput.CountWithExpansion), 0, WIDTH.city);
  const color = after(
    city,
    count(ColorInput.Count, ColorInput.CountWithExpansion),
    WIDTH.holder + WIDTH.city,
    WIDTH.color,
  );
  const player = after(color, count(PlayerInput.Count, PlayerInput.CountWithExpansion), 0, WIDTH.player);
  const team = after(
    player,
    count(TeamInput.Count, TeamInput.CountWithExpansion),
    WIDTH.color + WIDTH.player,
    WIDTH.team,
  );
  return { holder, city, color, player, team, output: after(team, 0, WIDTH.team, 1) };
}

/** The layout that has as many weights as these. */
export function layoutOf(weights: Float64Array): Layout {
  const layout = layoutOfNetwork(false);
  return weights.length === layout.output.offset + WIDTH.team ? layout : layoutOfNetwork(true);
}

export class Network {
  /** Every unit, each before the one that it feeds. */
  readonly units: readonly Unit[];
  readonly output: Unit;
  private readonly deckOdds: DeckOdds;
  private readonly hotspots = new Hotspots();
  private readonly schedule = new Schedule();
  private readonly team: Unit;
  private readonly colors: Unit[];
  private readonly players: Unit[];
  /** By color, then seat. */
  private readonly holders: Unit[];
  /** By color. */
  private readonly cities: Unit[][];

  constructor(weights: Float64Array, deckOdds: DeckOdds) {
    const layout = layoutOf(weights);
    const repeat = (length: number, unit: () => Unit): Unit[] => Array.from({ length }, unit);
    this.deckOdds = deckOdds;
    this.output = new Unit(weights, layout.output, null, 0);
    this.team = new Unit(weights, layout.team, this.output, 0);
    this.colors = repeat(Disease.Count, () => new Unit(weights, layout.color, this.team, 0));
    this.players = repeat(Seats.Most, () => new Unit(weights, layout.player, this.team, WIDTH.color));
    this.holders = this.colors
      .slice(0, Disease.Purple)
      .flatMap((color) => repeat(Seats.Most, () => new Unit(weights, layout.holder, color, 0)));
    this.cities = this.colors.map((color) =>
      repeat(MOST_CITIES, () => new Unit(weights, layout.city, color, WIDTH.holder)),
    );
    this.units = [
      ...this.holders,
      ...this.cities.flat(),
      ...this.colors,
      ...this.players,
      this.team,
      this.output,
    ];
  }

  /** Forgets the last input, and with it the rounding errors of those before. */
  reset(): void {
    for (const unit of this.units) unit.reset();
  }

  /** The chance to win. The deck odds must have surveyed this model's decks. */
  value(model: Model): number {
    if (model.isOver()) return Number(model.isWon());
    return this.deckOdds.turnsLeft === 0 ? 0 : 1 / (1 + Math.exp(-this.logOdds(model)));
  }

  /** The same as log-odds, for a game that goes on. */
  logOdds(model: Model): number {
    this.describe(model);
    for (let index = 0; index < this.units.length; index++) this.units[index]!.update();
    return this.output.sums[0]!;
  }

  private describe(model: Model): void {
    const { deckOdds, hotspots } = this;
    const { seats, board, box } = model.game;
    hotspots.survey(model, deckOdds);
    const team = this.team.open();
    for (let color = 0; color < board.diseases; color++) {
      const inputs = this.colors[color]!.open();
      describeColor(model, deckOdds, hotspots, color, inputs);
      if (box) describeBrinkColor(model, color, inputs);
      if (!model.isCured(color) && color !== Disease.Purple) this.describeHolders(model, color, inputs);
      addColor(inputs, team);
    }
    this.describeCities(model);
    for (let seat = 0; seat < seats; seat++) {
      describePlayer(model, deckOdds, hotspots, seat, this.players[seat]!.open());
    }
    describeTeam(model, deckOdds, hotspots, team);
    if (box) describeBrinkTeam(model, team);
    this.output.open();
  }

  private describeCities(model: Model): void {
    const { hotspots } = this;
    for (let index = 0, rank = 0; index < hotspots.size; index++, rank++) {
      const spot = hotspots.at(index);
      if (index > 0 && spot.color !== hotspots.at(index - 1).color) rank = 0;
      if (rank >= MOST_CITIES) continue;
      const inputs = this.cities[spot.color]![rank]!.open();
      describeCity(model, this.deckOdds, spot, inputs);
      if (model.game.box) describeBrinkCity(model, spot, inputs);
    }
  }

  private describeHolders(model: Model, color: number, colorInputs: Float64Array): void {
    // A player with a lone card is left out once another is ahead, which saves much of the work.
    const mostMissing = Math.max(CONTENDING, missingCards(model, leaderOf(model, color, 0), color));
    for (let seat = 0; seat < model.game.seats; seat++) {
      if (model.hand(seat, color) === 0 || missingCards(model, seat, color) > mostMissing) continue;
      const inputs = this.holders[color * Seats.Most + seat]!.open();
      describeHolder(model, this.deckOdds, this.schedule, seat, color, inputs);
      if (model.game.box) describeBrinkHolder(model, seat, color, inputs);
      for (let prospect = 0; prospect < Prospect.Count; prospect++) {
        const at = ColorInput.Prospect + prospect;
        colorInputs[at] = Math.max(colorInputs[at]!, inputs[HolderInput.Prospect + prospect]!);
      }
    }
  }
}
