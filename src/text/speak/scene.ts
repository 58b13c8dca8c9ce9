// What the words need to know of a table.
import { skipsInfectStep } from '../../cards/events/one-quiet-night.js';
import { CARDS_ON_LINE } from '../../cards/lab/research.js';
import { rulesFor } from '../../engine/guard.js';
import { decision } from '../../engine/readers.js';
import { memo } from '../../model/collections.js';
import { isRecord } from '../../model/guards.js';
import type { SeatTable } from '../../model/seat.js';
import type { Table } from '../../model/state.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { AnyDecision, AnyTable } from '../../model/wide.js';
import { usualColors, type AnyRuleset } from '../../model/ruleset.js';
import { cardsInDraw } from '../../rules/turn/draw.js';
import type { Game, Rules } from '../../rules/game.js';
import { cardsInStep } from '../../rules/turn/infect.js';
import { kindOf } from '../phrasebook/ids.js';
import { Namer, type Cast } from './namer.js';
import { unclearIds } from './unclear.js';
import type { GameFacts, NextStep, Scene, Victory } from '../phrasebook/phrasebook.js';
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
  /** The table with its rules, for the readers that look at no hand. */
  readonly game: Game;
  readonly namer: Namer;
  readonly scene: Scene;
}

export function hasEmergencies({ boxes }: Pick<AnyRuleset, 'boxes'>): boolean {
  return boxes.includes('state-of-emergency');
}

/** Both keys are weak, so a board or a language that nobody holds takes its names with it. */
const castOf = /* @__PURE__ */ memo((voice: Voice) =>
  memo((rules: Rules): Cast => ({
    board: new Map(rules.variant?.board?.cities.map(({ id, name }) => [id, name])),
    unclear: unclearIds(voice, rules),
    emergencies: hasEmergencies(rules),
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

function victoryAt({ table, rules }: Game): Victory {
  const isUncured = usualColors(rules).some((color) => table.diseases[color] === 'active');
  if (table.outcome?.result === 'won' && isUncured) return 'untouched';
  if (rules.chosenChallenges.includes('superbug')) return 'superbug';
  return rules.colors.length > usualColors(rules).length ? 'mutation' : 'cures';
}

export function pageOf(voice: Voice, given: GivenTable): Page {
  const ruleset = rulesFor(given);
  const table = given as SeenTable;
  const { players, turn } = table;
  const roles = players.map((player) => player.role);
  const namer = namerFor(voice, ruleset, roles);
  const game = { table: table as AnyTable, rules: ruleset };
  const scene: Scene = {
    name: namer.name,
    holder: namer.holder,
    current: namer.player(turn.player),
    here: namer.city(players[turn.player]!.city),
    infection: { card: turn.infected + 1, of: cardsInStep(game) },
    draw: cardsInDraw(game),
    acting: turn.phase === 'action',
    victory: victoryAt(game),
  };
  return { book: voice.book, table, ruleset, game, namer, scene };
}

export function factsOf({ data, chosenChallenges }: Rules, { name }: Namer): GameFacts {
  const labCureCards = Math.max(0, data.cureCards - CARDS_ON_LINE);
  return {
    ...data,
    labCureCards,
    cureCards: chosenChallenges.includes('lab') ? labCureCards : data.cureCards,
    name,
    emergencies: hasEmergencies(data),
    lastEpidemic: Math.max(1, data.infectionRates.length - 1),
  };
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

export function nextStep(table: SeenTable, rules: Rules): NextStep | null {
  const { turn } = table;
  if (!isStep(turn.phase)) return null;
  if (turn.phase === 'crisis') {
    if (kindOf(turn.pending[0] ?? '') === 'mutation') return 'mutation';
    return hasEmergencies(rules) ? 'emergency' : 'crisis';
  }
  if (turn.phase !== 'infect') return turn.phase;
  if (table.patientZero && !turn.patientInfected) return 'patient-zero';
  if (skipsInfectStep(table)) return 'quiet-night';
  return cardsInStep({ table: table as AnyTable, rules }) > 0 ? 'infect' : 'no-infection';
}
