import { recordOf } from '../../model/collections.js';
import { some } from '../../model/message.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyColor, AnyPlayer, AnyReason, AnyTable } from '../../model/wide.js';
import type { ActionRule } from '../../rules/action-rule.js';
import { cureSets, discoverCure, needCure } from '../../rules/actions/discover-cure.js';
import { colorsIn, needCube, removeCubes } from '../../rules/board/cubes.js';
import { needRole, needUnusedPower } from '../../rules/board/pawns.js';
import type { Card, Change } from '../../rules/card.js';
import type { Play } from '../../rules/game.js';
import { currentPlayer, playerAt, samplesOf, supplyOf } from '../../rules/table.js';
import { EVENT_MOMENTS, TURN_ACTION } from '../../rules/turn/timing.js';
import { needNothingOwed } from '../../rules/turn/waiting.js';

const ROLE = 'field-operative';
const SAMPLE = 'role.field-operative.sample';
const RETURN = 'role.field-operative.return';

/** Three samples stand for two of a cure's cards. */
const SAMPLES_PER_CURE = 3;
const SUBSTITUTE: Change = { by: -2, rule: 'role.field-operative.cure' };

const takeSample: ActionRule<'take-sample'> = {
  ...TURN_ACTION,
  fields: { color: 'color' },
  check: ({ table }, { color }) =>
    needUnusedPower(table, ROLE, table.turn.sampled, SAMPLE) ??
    needCube(table, currentPlayer(table).city, color, SAMPLE),
  perform(play, { color }, player) {
    play.table.turn.sampled = true;
    removeCubes(play, currentPlayer(play.table).city, color, 1, ROLE);
    moveSamples(play, player, color, 1);
    play.log?.push({ type: 'sample-taken', player, color });
  },
  list(game, out) {
    const { role, city } = currentPlayer(game.table);
    if (role !== ROLE || game.table.turn.sampled) return;
    for (const color of colorsIn(game, city)) out.push({ type: 'take-sample', color });
  },
};

const returnSample: ActionRule<'return-sample'> = {
  timing: {
    at: EVENT_MOMENTS,
    refusal: (game, _waiting, action) =>
      needNothingOwed(game) ?? {
        code: 'inside-epidemic',
        rule: 'role.field-operative.details',
        params: { action },
      },
  },
  fields: { color: 'color' },
  sender: seatOfRole,
  check({ table }, { color }) {
    const player = table.players[seatOfRole(table)];
    return player
      ? needSamples(player, color, 1, RETURN)
      : { code: 'role-required', rule: RETURN, params: { role: ROLE } };
  },
  perform: (play, { color }, seat) => returnSamples(play, seat, color, 1),
  list({ table, rules }, out) {
    const player = table.players[seatOfRole(table)];
    for (const color of rules.colors)
      if (player && samplesOf(player, color) > 0) out.push({ type: 'return-sample', color });
  },
};

const cureWithSamples: ActionRule<'discover-cure'> = {
  ...discoverCure,
  fields: { ...discoverCure.fields, samples: 'true?' },
  check(game, cure) {
    if (!cure.samples) return discoverCure.check(game, cure);
    return (
      needRole(game.table, ROLE, SUBSTITUTE.rule) ??
      needSamples(currentPlayer(game.table), cure.color, SAMPLES_PER_CURE, SUBSTITUTE.rule) ??
      needCure(game, cure, SUBSTITUTE)
    );
  },
  perform(play, cure, seat) {
    if (cure.samples) returnSamples(play, seat, cure.color, SAMPLES_PER_CURE);
    discoverCure.perform(play, cure, seat);
  },
  list(game, out) {
    discoverCure.list(game, out);
    for (const color of game.rules.colors) {
      if (samplesOf(currentPlayer(game.table), color) < SAMPLES_PER_CURE) continue;
      for (const cards of cureSets(game, color, SUBSTITUTE))
        out.push({ type: 'discover-cure', color, cards, samples: true });
    }
  },
};

/** Once a turn, takes a cube as a sample. Samples stand in for cards in a cure, or go back to the supply. */
export const fieldOperative: Card = {
  turnState: { sampled: false },
  actions: { 'take-sample': takeSample, 'return-sample': returnSample, 'discover-cure': cureWithSamples },
  powers: {
    playerState: ({ colors }) => ({ samples: recordOf(colors, () => 0) }),
    onGivenUp(play, seat) {
      const player = playerAt(play.table, seat);
      for (const color of play.rules.colors)
        if (samplesOf(player, color) > 0) returnSamples(play, seat, color, samplesOf(player, color));
      delete player.samples;
    },
  },
  messages: {
    'too-few-samples': ({ color, count }, { hue }) => `That takes ${some(count, `${hue(color)} sample`)}`,
  },
};

function seatOfRole(table: AnyTable): number {
  return table.players.findIndex(({ role }) => role === ROLE);
}

function needSamples(player: AnyPlayer, color: AnyColor, count: number, rule: RuleId): AnyReason | undefined {
  return samplesOf(player, color) < count
    ? { code: 'too-few-samples', rule, params: { color, count } }
    : undefined;
}

function returnSamples(play: Play, player: number, color: AnyColor, count: number): void {
  moveSamples(play, player, color, -count);
  play.log?.push({ type: 'samples-returned', player, color, count });
}

/** Moves cubes from the supply to the samples, or back if `count` is negative. */
function moveSamples({ table }: Play, seat: number, color: AnyColor, count: number): void {
  const player = playerAt(table, seat);
  player.samples = { ...player.samples, [color]: samplesOf(player, color) + count };
  table.supply[color] = supplyOf(table, color) - count;
}
