import { sum } from '../../model/collections.js';
import { some } from '../../model/message.js';
import type { RuleId } from '../../model/rule-ids.js';
import { cubeCounts, FLAG } from '../../model/shape.js';
import type { AnyColor, AnyPlayer, AnyReason } from '../../model/wide.js';
import type { ActionRule } from '../../rules/action-rule.js';
import { atStation, cureSets, needCure } from '../../rules/actions/discover-cure.js';
import { needTreatable, treatableColors } from '../../rules/actions/treat.js';
import { playerActor } from '../../rules/actor.js';
import { removeCubes, takeFromSupply } from '../../rules/board/cubes.js';
import { needRole, needUnusedPower } from '../../rules/board/pawns.js';
import type { Card, Modifier } from '../../rules/card.js';
import type { Play } from '../../rules/game.js';
import { currentPlayer, playerAt, seatOfRole } from '../../rules/table.js';
import { likeAnEvent, TURN_ACTION } from '../../rules/turn/timing.js';

const ROLE = 'field-operative';
const SAMPLE = 'role.field-operative.sample';
const RETURN = 'role.field-operative.return';

/** Three samples stand for two of a cure's cards. */
const SAMPLES_PER_CURE = 3;
const SUBSTITUTE: Modifier = { by: -2, rule: 'role.field-operative.cure' };

const takeSample: ActionRule<'take-sample'> = {
  ...TURN_ACTION,
  fields: { color: 'color' },
  check: (game, { color }) =>
    needUnusedPower(game.table, ROLE, game.table.turn.sampled, SAMPLE) ??
    needTreatable(game, currentPlayer(game.table).city, color, SAMPLE),
  perform(play, { color }, player) {
    play.table.turn.sampled = true;
    removeCubes(play, currentPlayer(play.table).city, color, 1, ROLE);
    moveSamples(play, player, color, 1);
    play.log?.push({ type: 'sample-taken', player, color });
  },
  list(game, out) {
    const { role, city } = currentPlayer(game.table);
    if (role !== ROLE || game.table.turn.sampled) return;
    for (const color of treatableColors(game, city)) out.push({ type: 'take-sample', color });
  },
};

const returnSample: ActionRule<'return-sample'> = {
  timing: likeAnEvent('role.field-operative.details'),
  fields: { color: 'color' },
  sender: ({ table }) => seatOfRole(table, ROLE),
  check({ table }, { color }) {
    const player = table.players[seatOfRole(table, ROLE)];
    return player
      ? needSamples(player, color, 1, RETURN)
      : { code: 'role-required', rule: RETURN, params: { role: ROLE } };
  },
  perform: (play, { color }, seat) => returnSamples(play, seat, color, 1),
  list({ table, rules }, out) {
    const player = table.players[seatOfRole(table, ROLE)];
    for (const color of rules.colors)
      if (player && samplesOf(player, color) > 0) out.push({ type: 'return-sample', color });
  },
};

const cureWithSamples = (usual: ActionRule<'discover-cure'>): ActionRule<'discover-cure'> => ({
  ...usual,
  fields: { ...usual.fields, samples: 'true?' },
  check(game, cure) {
    if (!cure.samples) return usual.check(game, cure);
    return (
      needRole(game.table, ROLE, SUBSTITUTE.rule) ??
      needSamples(currentPlayer(game.table), cure.color, SAMPLES_PER_CURE, SUBSTITUTE.rule) ??
      needCure(game, playerActor(game), cure, SUBSTITUTE)
    );
  },
  perform(play, cure, seat, mark) {
    if (cure.samples) returnSamples(play, seat, cure.color, SAMPLES_PER_CURE);
    usual.perform(play, cure, seat, mark);
  },
  list(game, out) {
    usual.list(game, out);
    for (const color of game.rules.colors) {
      if (samplesOf(currentPlayer(game.table), color) < SAMPLES_PER_CURE || !atStation(game.table)) continue;
      for (const cards of cureSets(game, playerActor(game), color, SUBSTITUTE))
        out.push({ type: 'discover-cure', color, cards, samples: true });
    }
  },
});

/** Once a turn, takes a cube as a sample. Samples stand in for cards in a cure, or go back to the supply. */
export const fieldOperative: Card = {
  turnState: { sampled: FLAG },
  actions: { 'take-sample': takeSample, 'return-sample': returnSample },
  amends: { 'discover-cure': cureWithSamples },
  cubesHeld: ({ players }, color) => sum(players.map((player) => samplesOf(player, color))),
  powers: {
    state: (ruleset) => ({ samples: cubeCounts(ruleset) }),
    isUsed: (turn) => turn.sampled,
    onGivenUp(play, seat) {
      const player = playerAt(play.table, seat);
      for (const color of play.rules.colors)
        if (samplesOf(player, color) > 0) returnSamples(play, seat, color, samplesOf(player, color));
    },
  },
  messages: {
    'too-few-samples': ({ color, count }, { hue }) => `That takes ${some(count, `${hue(color)} sample`)}`,
  },
};

export function samplesOf(player: Pick<AnyPlayer, 'samples'>, color: AnyColor): number {
  return player.samples?.[color] ?? 0;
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
function moveSamples(play: Play, seat: number, color: AnyColor, count: number): void {
  const player = playerAt(play.table, seat);
  player.samples = { ...player.samples, [color]: samplesOf(player, color) + count };
  takeFromSupply(play, color, count);
}
