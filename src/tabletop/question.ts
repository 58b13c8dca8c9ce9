// The next card to ask for, with what it is for and how far it is.
import { gameOf, rulesFrom } from '../engine/guard.js';
import { own } from '../history/timeline.js';
import type { Action } from '../model/action.js';
import { InvalidInputError } from '../model/errors.js';
import type { GameId, RulesetId } from '../model/games.js';
import { isRecord } from '../model/guards.js';
import type { Need, Question } from '../model/need.js';
import { quote } from '../model/quote.js';
import type { Table } from '../model/state.js';
import type { AnyEffect, AnyTable } from '../model/wide.js';
import type { DeckEnd } from '../rules/chance.js';
import type { Rules } from '../rules/game.js';
import { cardsInStep } from '../rules/turn/infect.js';
import { conform, oneOf, whole } from '../schema/schema.js';
import { followSetup, readTableOptions, type SetupOptions } from './follow-setup.js';
import { followInto } from './follow.js';
import { evenly, ranked } from './odds.js';
import { layerAt } from './tracker/infection-deck.js';
import { TRACKER, type Tracker } from './tracker/tracker.js';

/** A setup or an action, with the cards that have come up for it so far. */
export type OpenEntry<R extends GameId = 'base'> = { readonly revealed?: readonly string[] } & (
  { readonly options: SetupOptions<R> } | { readonly action: Action<R> }
);

type AnyEntry = OpenEntry<RulesetId>;
type AnyNeed = Need<RulesetId>;

/** A need, and what it is for. */
interface Asked {
  readonly need: AnyNeed;
  readonly about: string;
}

function askedAfter(table: AnyTable | null, entry: AnyEntry, revealed: readonly string[]): Asked | null {
  const effects: AnyEffect[] = [];
  const followed =
    'options' in entry
      ? followSetup(entry.options, revealed)
      : followInto(effects, table!, entry.action, revealed);
  if (followed.done) return null;
  const need = followed.needs;
  return {
    need,
    about:
      'options' in entry
        ? aboutSetup(entry.options, need, revealed)
        : aboutAction(table!, entry.action.type, need, effects),
  };
}

function aboutSetup(options: SetupOptions<RulesetId>, need: AnyNeed, revealed: readonly string[]): string {
  const { rules, roles, setup } = readTableOptions(options);
  const told = revealed.length - rules.setupCubes.length;
  if (told < 0 || need.kind === 'sequence-card') return 'setup';
  if (need.kind !== 'player-card') return roles.find((role) => rules.powers[role].onTurnStart) ?? 'setup';
  if (need.player !== null) return 'starting-hand';
  return told < rules.hooks.helper[0]!.setupDiscards(rules, setup.settings.epidemics).count
    ? 'player-discard'
    : 'cdc';
}

/** What asks is the last thing to have begun. */
function aboutAction(table: AnyTable, type: string, need: AnyNeed, effects: readonly AnyEffect[]): string {
  for (const effect of effects.toReversed()) {
    if (effect.type === 'turn-began') return table.players[effect.player]!.role;
    if (effect.type === 'epidemic') return 'epidemic';
    if (effect.type === 'crisis-began') return effect.card;
    if (
      effect.type === 'infection-card-drawn' &&
      effect.from === 'top' &&
      need.kind === 'bottom-infection-card'
    )
      return effect.city;
  }
  if (type !== 'continue') return type;
  return need.kind === 'player-card' ? 'draw' : 'infect';
}

/** Cities and events last, since the rarer cards are the ones to find at a glance. */
function rareFirst(rules: Rules, need: AnyNeed): AnyNeed {
  const common = new Set<string>([...rules.cities, ...rules.events]);
  return {
    ...need,
    options: need.options.toSorted((a, b) => Number(common.has(a.value)) - Number(common.has(b.value))),
  };
}

/**
 * What to ask next for a half-entered setup or action, or null once it has all its cards. A setup needs no table.
 * @throws {@link pandemic-rules!RulesError} as {@link follow} or {@link followSetup} would.
 */
export function questionOf<R extends GameId = 'base'>(
  table: Table<R> | null,
  entry: OpenEntry<R>,
): Question<R> | null;
export function questionOf(table: AnyTable | null, entry: AnyEntry): Question<RulesetId> | null {
  const { revealed = [] } = requireEntry(entry);
  const asked = askedAfter(table, entry, revealed);
  if (!asked) return null;
  const { need, about } = asked;
  const rules = 'options' in entry ? readTableOptions(entry.options).rules : rulesFrom(table);
  const question = { ...rareFirst(rules, need), about };
  if (about === 'infect')
    return { ...question, number: table!.turn.infected + 1, count: cardsInStep(gameOf(table!)) };

  const isSame = (other: Asked | null): other is Asked =>
    other?.about === about && other.need.kind === need.kind && other.need.player === need.player;
  let first = revealed.length;
  while (first > 0 && isSame(askedAfter(table, entry, revealed.slice(0, first - 1)))) first--;
  // How many more there are is found by telling the commonest cards.
  const told = [...revealed];
  for (let next: Asked | null = asked; isSame(next); next = askedAfter(table, entry, told))
    told.push(rareFirst(rules, next.need).options.at(-1)!.value);
  const cubes =
    'options' in entry && need.kind === 'top-infection-card' ? rules.setupCubes[revealed.length] : undefined;
  return {
    ...question,
    number: revealed.length - first + 1,
    count: told.length - first,
    ...(cubes !== undefined && { cubes }),
  };
}

function requireEntry(entry: AnyEntry): AnyEntry {
  if (isRecord(entry) && ('options' in entry || 'action' in entry)) return entry;
  throw new InvalidInputError(
    'invalid-argument',
    'entry',
    `expected { options } or { action }, but found ${quote(entry)}`,
  );
}

/**
 * An entry with another card at one place of `revealed`. Its later cards stay as far as they still can come up,
 * so {@link questionOf} may have more to ask.
 * @throws {@link ImpossibleCardError} if the card cannot have come up there.
 */
export function withCard<R extends GameId, E extends OpenEntry<R>>(
  table: Table<R> | null,
  entry: E,
  place: number,
  card: string,
): E;
export function withCard(table: AnyTable | null, entry: AnyEntry, place: number, card: string): AnyEntry {
  const { revealed: old = [] } = requireEntry(entry);
  const revealed = [
    ...old.slice(0, conform(whole(0, old.length), place, 'invalid-argument', ['place'])),
    card,
  ];
  for (;;) {
    const kept = askedAfter(table, entry, revealed)?.need.options.find(
      ({ value }) => value === old[revealed.length],
    );
    if (!kept) return JSON.parse(JSON.stringify({ ...entry, revealed }));
    revealed.push(kept.value);
  }
}

/** The cards that can come from one end of a tracker's infection deck, each with its chance. */
export function nextCards(tracker: Tracker, end: 'top' | 'bottom' = 'top'): Question<GameId> {
  const decks = own(TRACKER, tracker);
  const from = conform(oneOf<DeckEnd>(['top', 'bottom'], 'an end of the deck'), end, 'invalid-argument', [
    'end',
  ]);
  const options = ranked(evenly(layerAt(decks, from) as AnyNeed['options'][number]['value'][]));
  const need = { kind: `${from}-infection-card`, player: null, options } as const;
  if (from === 'bottom') return { ...need, about: 'epidemic', number: 1, count: 1 };
  if (!decks.setup) return { ...need, about: 'infect', number: 1, count: 1 };
  const count = rulesFrom(decks).setupCubes.length;
  return {
    ...need,
    about: 'setup',
    number: count - decks.setup.cubes.length + 1,
    count,
    cubes: decks.setup.cubes[0],
  };
}
