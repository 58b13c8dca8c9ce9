// What the words need to know of a table.
import { skipsInfectStep } from '../../cards/events/one-quiet-night.js';
import { rulesFor } from '../../engine/guard.js';
import { decision } from '../../engine/readers.js';
import { memo } from '../../model/collections.js';
import { isRecord } from '../../model/guards.js';
import type { SeatTable } from '../../model/seat.js';
import type { Table } from '../../model/state.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { AnyDecision, AnyTable } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { cardsInStep } from '../../rules/turn/infect.js';
import { kindOf } from '../phrasebook/ids.js';
import { Namer, type Cast } from './namer.js';
import { unclearIds } from './unclear.js';
import type { GameFacts, NextStep, Scene } from '../phrasebook/phrasebook.js';
import type { Voice } from './voice.js';

/** A table as anyone sees it: all of it, or with some hands hidden. */
export type SeenTable = AnyTable | SeatTable<RulesetId>;
export type SeenPlayer = SeenTable['players'][number];
/** The same as a caller gives it, with a custom board's ids as strings. */
export type GivenTable = Table<GameId> | SeatTable<GameId>;

/** One table in one language. */
export interface Page {
  readonly book: Voice['book'];
  readonly table: SeenTable;
  readonly ruleset: Rules;
  readonly namer: Namer;
  readonly scene: Scene;
}

/** Both keys are weak, so a board or a language that nobody holds takes its names with it. */
const castOf = /* @__PURE__ */ memo((voice: Voice) =>
  memo((rules: Rules): Cast => ({
    board: new Map(rules.variant?.board?.cities.map(({ id, name }) => [id, name])),
    unclear: unclearIds(voice, rules),
  })),
);

export function namerFor(voice: Voice, ruleset: Rules, roles?: readonly string[]): Namer {
  return new Namer(voice, { ...castOf(voice)(ruleset), roles });
}

/** The roles at a table, or in the options or position that it will be made from. */
export function rolesAt(source: unknown): string[] {
  const players = isRecord(source) ? source.players : undefined;
  return Array.isArray(players) ? players.map((player) => player?.role ?? player) : [];
}

export function pageOf(voice: Voice, given: GivenTable): Page {
  const ruleset = rulesFor(given);
  const table = given as SeenTable;
  const { players, turn } = table;
  const roles = players.map((player) => player.role);
  const namer = namerFor(voice, ruleset, roles);
  const scene: Scene = {
    name: namer.name,
    holder: namer.holder,
    current: namer.player(turn.player),
    here: namer.city(players[turn.player]!.city),
    infection: { card: turn.infected + 1, of: cardsInStep({ table: table as AnyTable, rules: ruleset }) },
    withMutation: table.settings.challenges?.includes('mutation') ?? false,
  };
  return { book: voice.book, table, ruleset, namer, scene };
}

export function factsOf({ data }: Rules, { name }: Namer): GameFacts {
  return { ...data, name, lastEpidemic: Math.max(1, data.infectionRates.length - 1) };
}

export function handSizeOf(player: SeenPlayer): number {
  return 'handSize' in player ? player.handSize : player.hand.length;
}

/** A decision only counts the cards of a hand, so any city can stand in for a hidden one. */
export function decisionOf(table: SeenTable): AnyDecision {
  const players = table.players.map((player) => ({
    ...player,
    hand: player.hand ?? Array.from({ length: handSizeOf(player) }, () => player.city),
  }));
  return decision({ ...table, players });
}

const STEPS = ['draw', 'crisis', 'epidemic', 'intensify', 'infect'] as const;

/** Whether a phase or a decision is one that `continue` answers. */
export function isStep(kind: string): kind is (typeof STEPS)[number] {
  return STEPS.some((step) => step === kind);
}

export function nextStep({ turn, quietNight }: SeenTable): NextStep | null {
  if (!isStep(turn.phase)) return null;
  if (turn.phase === 'crisis' && kindOf(turn.pending[0] ?? '') === 'mutation') return 'mutation';
  return turn.phase === 'infect' && skipsInfectStep({ turn, quietNight }) ? 'quiet-night' : turn.phase;
}
