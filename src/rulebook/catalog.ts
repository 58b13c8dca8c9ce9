import { freeze } from 'immer';
import { rulesFrom } from '../engine/guard.js';
import type { RulesetSource } from '../engine/readers.js';
import type { RuleId } from '../model/rule-ids.js';
import type { GameId, RulesetId } from '../model/games.js';
import type { Known } from '../model/wide.js';
import { BRINK_ENTRIES } from './on-the-brink/entries.js';
import type { Entry, Rule } from './rule.js';
import { CORE_ENTRIES } from './entries/index.js';

function rulesIn(entries: Readonly<Record<string, Entry>>): readonly Rule<Known>[] {
  const listed = Object.entries(entries).map(
    ([id, { title, text, rulesets, basis, related = [], examples }]) => {
      return { id: id as RuleId, title, text, rulesets, basis, related, examples };
    },
  );
  return freeze(listed, true);
}

const CORE = rulesIn(CORE_ENTRIES);
const BRINK = rulesIn(BRINK_ENTRIES);

/** The rules of the base game that On the Brink has its own in place of. */
const REPLACED: readonly RuleId[] = ['game.team'];

const BASE = CORE.filter(({ rulesets }) => rulesets.includes('base'));

const BY_GAME: Readonly<Record<Known, readonly Rule<Known>[]>> = {
  base: freeze(BASE),
  'hot-zone-north-america': freeze(
    CORE.filter(({ rulesets }) => rulesets.includes('hot-zone-north-america')),
  ),
  'on-the-brink': freeze([...BASE.filter(({ id }) => !REPLACED.includes(id)), ...BRINK]),
};

const BY_ID = new Map<string, Rule<Known>>([...CORE, ...BRINK].map((rule) => [rule.id, rule]));

/**
 * Every rule, ruling and house rule of the base game and Hot Zone, in the order of a rulebook. Later releases may
 * add some, but never another game's: {@link rulesOf} has those.
 */
export const rules = CORE as readonly Rule[];

/**
 * The rules of one game, named by its id or its table. On the Brink has those of the base game and then its own,
 * which win where they differ. A custom game has those of the game that it extends. Their texts give the numbers
 * of the game in the box, whatever a variant has changed.
 */
export function rulesOf<R extends GameId>(game: RulesetSource<R>): readonly Rule<RulesetId | R>[];
export function rulesOf(game: unknown): readonly Rule<GameId>[] {
  const { id, variant } = rulesFrom(game);
  return BY_GAME[variant?.board ? (variant.extends ?? 'base') : id];
}

/**
 * The rule that a refusal or an effect cites, in any game.
 * @typeParam R The game, such as `'on-the-brink'`, where you want its ids in the types of the rule's examples.
 */
export function ruleById<R extends GameId = RulesetId>(id: RuleId): Rule<RulesetId | NoInfer<R>>;
/** The rule with this id, if there is one: for an id from a link, or from a later release. */
export function ruleById<R extends GameId = RulesetId>(id: string): Rule<RulesetId | NoInfer<R>> | undefined;
export function ruleById(id: string): Rule<GameId> | undefined {
  return BY_ID.get(id);
}
