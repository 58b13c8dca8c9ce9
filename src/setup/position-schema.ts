import * as v from 'valibot';
import { memo } from '../model/collections.js';
import { countTo, fieldsWithin, FLAG, type Shapes } from '../model/shape.js';
import { perSeat, seedSchema, settingEntries } from '../parsers/settings.js';
import { entriesOf, schemaOf } from '../parsers/shape-schema.js';
import type { Rules } from '../rules/game.js';
import { playerShape } from '../rules/roles.js';
import { LATEST_START, MOST_CARDS } from '../schema/limits.js';
import { object, sparse, type Schema } from '../schema/schema.js';
import type { AnyPosition } from './position.js';

export const positionSchema = memo((rules: Rules): Schema<AnyPosition> => {
  const partial = { partial: true };
  const some = (fields: Shapes): v.ObjectEntries =>
    v.partial(object(entriesOf(fields, rules, partial))).entries;
  const { format, revision, ruleset, settings, tick, supply, outcome, forecast, players, turn, ...table } =
    rules.shape;
  const { role, ...player } = playerShape(rules);
  const { playerDeck, infectionDeck } = rules.secretShape;
  return object({
    ...settingEntries(rules),
    seed: v.optional(seedSchema()),
    players: perSeat(rules, object({ role: schemaOf(role!, rules), ...some(player) })),
    turn: v.optional(
      sparse(entriesOf({ ...fieldsWithin(turn!), number: countTo(LATEST_START, 1) }, rules, partial)),
    ),
    ...some({
      ...table,
      stacked: FLAG,
      nextPlayerCards: playerDeck!,
      playerDeckSize: countTo(MOST_CARDS),
      nextInfections: infectionDeck!,
      bottomInfections: infectionDeck!,
      ...Object.fromEntries(
        rules.hooks.deck.map(({ positionKey, secretKey }) => [positionKey, rules.secretShape[secretKey]]),
      ),
    }),
  }) as Schema<unknown> as Schema<AnyPosition>;
});
