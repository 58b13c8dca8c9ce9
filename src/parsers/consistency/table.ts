import { difference } from '../../model/collections.js';
import { BOX_IDS } from '../../model/ids.js';
import type { Shapes } from '../../model/shape.js';
import type { Game } from '../../rules/game.js';
import { declaredIn } from '../../rules/roles.js';
import { englishName } from '../../rulesets/names.js';
import { repeats, seatFaults, type Faults } from '../../schema/faults.js';
import { settingsFaults } from '../settings.js';
import { boardFaults } from './board.js';
import { cardFaults } from './cards.js';
import { outcomeFaults } from './outcome.js';
import { turnFaults } from './turn.js';

/** Every contradiction in a table of the right shape. A table with none plays to its end. */
export function* tableFaults(game: Game): Faults {
  const { table, rules } = game;
  yield* settingsFaults(table.settings, 'settings.');
  yield* chosenFaults(game);
  yield* playerFaults(game);
  yield* seatsIn(rules.shape, table, '', table.players.length);
  yield* outcomeFaults(game);
  for (const faults of rules.hooks.faults) yield* faults(game);
  yield* boardFaults(game);
  yield* cardFaults(game);
  yield* turnFaults(game);
}

/** The settings name whatever their expansions, challenges and players bring. */
function* chosenFaults({ table: { settings, players }, rules }: Game): Faults {
  for (const [key, chosen] of [
    ['expansions', rules.chosenExpansions],
    ['challenges', rules.chosenChallenges],
  ] as const) {
    const [missing] = difference<string>(chosen, settings[key] ?? []);
    if (missing) yield [`settings.${key}`, `lacks "${missing}", which the others bring`];
  }
  const canBeSolo = BOX_IDS[rules.boxes.at(-1)!].helpers.length > 0;
  if (canBeSolo && (players.length === 1) !== (settings.solo === true))
    yield ['settings.solo', 'is true exactly in a game of one player'];
}

function* playerFaults({ table: { players }, rules }: Game): Faults {
  const roles = players.map(({ role }, seat) => ({ path: `players.${seat}.role`, id: role }));
  yield* repeats(roles.filter(({ id }) => id !== 'none'));
  for (const owner of rules.roles)
    for (const key in declaredIn(rules, rules.powers[owner].state))
      for (const [seat, player] of players.entries()) {
        if (player.role === owner && !(key in player)) yield [`players.${seat}.${key}`, 'is missing'];
        if (player.role !== owner && key in player)
          yield [`players.${seat}.${key}`, `only the ${englishName(owner)} has ${key}`];
      }
}

/** Every seat that some fields name is at this table. */
function* seatsIn(fields: Shapes, owner: object, prefix: string, seats: number): Faults {
  for (const [key, shape] of Object.entries(fields)) {
    const value = Reflect.get(owner, key);
    if (value === null || value === undefined) continue;
    if (shape!.kind === 'seat') yield* seatFaults(prefix + key, value, seats);
    if (shape!.kind === 'record') yield* seatsIn(shape!.fields, value, `${prefix}${key}.`, seats);
  }
}
