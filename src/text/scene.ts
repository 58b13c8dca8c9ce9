// What the words need to know of a table.
import { rulesFor } from '../engine/guard.js';
import { decision, infectionRate, rulesetOf } from '../engine/readers.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Decision } from '../model/decision.js';
import type { SeatTable } from '../model/seat.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyTable } from '../model/wide.js';
import { skipsInfectStep } from '../cards/events/one-quiet-night.js';
import { Namer } from './namer.js';
import type { GameFacts, NextStep, Scene } from './phrasebook.js';
import type { Voice } from './voice.js';

/** A table as anyone sees it: all of it, or with some hands hidden. */
export type SeenTable = AnyTable | SeatTable<RulesetId>;
export type SeenPlayer = SeenTable['players'][number];

/** One table in one language. */
export interface Page {
  readonly book: Voice['book'];
  readonly table: SeenTable;
  readonly ruleset: AnyRuleset;
  readonly namer: Namer;
  readonly scene: Scene;
}

export function namerFor(voice: Voice, ruleset: AnyRuleset, roles?: readonly string[]): Namer {
  return new Namer(voice, { roles });
}

export function pageOf(voice: Voice, table: SeenTable): Page {
  rulesFor(table);
  const ruleset = rulesetOf(table);
  const { players, turn } = table;
  const roles = players.map((player) => player.role);
  const namer = namerFor(voice, ruleset, roles);
  const scene: Scene = {
    name: namer.name,
    holder: namer.holder,
    current: namer.player(turn.player),
    here: namer.city(players[turn.player]!.city),
    infection: { card: turn.infected + 1, of: infectionRate(table) },
  };
  return { book: voice.book, table, ruleset, namer, scene };
}

export function factsOf(ruleset: AnyRuleset, { name }: Namer): GameFacts {
  return {
    ...ruleset,
    name,
    lastEpidemic: Math.max(1, ruleset.infectionRates.length - 1),
  };
}

export function handSizeOf(player: SeenPlayer): number {
  return 'handSize' in player ? player.handSize : player.hand.length;
}

/** A decision only counts the cards of a hand, so any city can stand in for a hidden one. */
export function decisionOf(table: SeenTable): Decision<RulesetId> {
  const players = table.players.map((player) => ({
    ...player,
    hand: player.hand ?? Array.from({ length: handSizeOf(player) }, () => player.city),
  }));
  return decision({ ...table, players });
}

export function nextStep({ turn, quietNight }: SeenTable): NextStep | null {
  if (turn.phase === 'action' || turn.phase === 'choose-crisis') return null;
  return turn.phase === 'infect' && skipsInfectStep({ turn, quietNight }) ? 'quiet-night' : turn.phase;
}
