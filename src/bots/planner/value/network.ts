// A small network that estimates the chance to win at the end of a turn's actions.
//
//   each player's cards of a color ─ holder layer ─┐ summed
//   each color's cubes and cards ──────────────────┴─ color layer ─┐ summed
//   each player ───────────────────────────────────── player layer ┤ summed
//   the team and the decks ────────────────────────────────────────┴─ team layer ─ log-odds
import type { Model } from '../model/model.js';
import { Phase, Seats, Size } from '../model/numbers.js';
import type { Outlook } from '../outlook.js';
import { ColorInput, describeColor } from './color.js';
import { describeHolder, HolderInput } from './holder.js';
import { Hotspots } from './hotspots.js';
import { type Layer, Unit } from './unit.js';
import { describePlayer, PlayerInput } from './player.js';
import { describeTeam, TeamInput } from './team.js';

const enum Width {
  Holder = 16,
  Color = 32,
  Player = 20,
  Team = 48,
}

function after(previous: Layer | undefined, features: number, pooled: number, width: number): Layer {
  const offset = previous ? previous.offset + previous.inputs * previous.width : 0;
  return { offset, features, inputs: features + pooled, width };
}

/** Where each layer's weights lie. The output's come last. */
export function layoutOfNetwork(): Record<'holder' | 'color' | 'player' | 'team' | 'output', Layer> {
  const holder = after(undefined, HolderInput.Count, 0, Width.Holder);
  const color = after(holder, ColorInput.Count, Width.Holder, Width.Color);
  const player = after(color, PlayerInput.Count, 0, Width.Player);
  const team = after(player, TeamInput.Count, Width.Color + Width.Player, Width.Team);
  return { holder, color, player, team, output: after(team, 0, Width.Team, 1) };
}

export class Network {
  /** Every unit, each before the one that it feeds. */
  readonly units: readonly Unit[];
  readonly output: Unit;
  private readonly outlook: Outlook;
  private readonly hotspots = new Hotspots();
  private readonly team: Unit;
  private readonly colors: Unit[];
  private readonly players: Unit[];
  /** By color, then seat. */
  private readonly holders: Unit[];

  constructor(weights: Float64Array, outlook: Outlook) {
    const layout = layoutOfNetwork();
    const repeat = (length: number, unit: () => Unit): Unit[] => Array.from({ length }, unit);
    this.outlook = outlook;
    this.output = new Unit(weights, layout.output, null, 0);
    this.team = new Unit(weights, layout.team, this.output, 0);
    this.colors = repeat(Size.Colors, () => new Unit(weights, layout.color, this.team, 0));
    this.players = repeat(Seats.Most, () => new Unit(weights, layout.player, this.team, Width.Color));
    this.holders = this.colors.flatMap((color) =>
      repeat(Seats.Most, () => new Unit(weights, layout.holder, color, 0)),
    );
    this.units = [...this.holders, ...this.colors, ...this.players, this.team, this.output];
  }

  /** Forgets the last input, and with it the rounding errors of those before. */
  reset(): void {
    for (const unit of this.units) unit.reset();
  }

  /** The chance to win. The outlook must have surveyed this model's decks. */
  value(model: Model): number {
    if (model.isOver()) return Number(model.phase === Phase.Won);
    return this.outlook.turnsLeft === 0 ? 0 : 1 / (1 + Math.exp(-this.logOdds(model)));
  }

  /** The same as log-odds, for a game that goes on. */
  logOdds(model: Model): number {
    this.describe(model);
    for (let index = 0; index < this.units.length; index++) this.units[index]!.update();
    return this.output.sums[0]!;
  }

  private describe(model: Model): void {
    const { outlook, hotspots } = this;
    const { seats, board } = model.game;
    hotspots.survey(model, outlook);
    for (let color = 0; color < board.colors; color++) {
      describeColor(model, outlook, hotspots, color, this.colors[color]!.open());
      if (model.isCured(color)) continue;
      for (let seat = 0; seat < seats; seat++) {
        if (model.hand(seat, color) === 0) continue;
        describeHolder(model, outlook, seat, color, this.holders[color * Seats.Most + seat]!.open());
      }
    }
    for (let seat = 0; seat < seats; seat++) {
      describePlayer(model, outlook, hotspots, seat, this.players[seat]!.open());
    }
    describeTeam(model, outlook, hotspots, this.team.open());
    this.output.open();
  }
}
