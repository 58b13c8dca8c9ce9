// Drawing a sequence card, and choosing its place.
import { LINES, type Line, type SequenceCard } from '../../model/boxes/lab.js';
import { listAllowed, type ActionRule } from '../../rules/action-rule.js';
import type { Play } from '../../rules/game.js';
import type { Interruption } from '../../rules/hooks.js';
import { who } from '../../rules/table.js';
import {
  clearLine,
  discardSequenceCard,
  drawSequenceCard,
  moveLabCubes,
  setLine,
  untiedLine,
} from './bench.js';
import { labAction } from './lab-action.js';
import { allowsDisease, cubesIn, seat, spotsOf, takesAnyCube } from './sequence-cards.js';

const RULE = 'lab.sequence';
const STATIONS_TO_OPEN = 2;

export const sequence = labAction('sequence', {
  fields: {},
  check: () => undefined,
  perform(play, { seat: player }) {
    play.table.turn.sequencing = { player, card: drawSequenceCard(play) };
  },
  candidates: () => [{ type: 'sequence' }],
});

export const sequenceChoice: Interruption = {
  decision: ({ table: { turn } }) => (turn.sequencing ? { kind: 'sequence', ...turn.sequencing } : undefined),
  refusal: ({ table }, player) => ({ code: 'must-place-sequence', rule: RULE, params: who(table, player) }),
};

export const placeSequence: ActionRule<'place-sequence'> = {
  timing: { at: ['sequence'], refusal: () => ({ code: 'no-sequence-card', rule: RULE, params: {} }) },
  fields: { line: 'line?' },
  sender: ({ table }) => table.turn.sequencing?.player ?? -1,
  check: ({ table }, { line }) =>
    line && !table.lab!.lines[line] && table.stations.length < STATIONS_TO_OPEN
      ? { code: 'too-few-stations', rule: RULE, params: { count: STATIONS_TO_OPEN } }
      : undefined,
  perform(play, { line }) {
    const { card } = play.table.turn.sequencing!;
    play.table.turn.sequencing = null;
    if (line) return place(play, line, card);
    discardSequenceCard(play, card);
    play.log?.push({ type: 'sequence-card-discarded', card, line: null });
  },
  list(game, out) {
    const type = 'place-sequence';
    listAllowed(game, [{ type }, ...LINES.map((line) => ({ type, line }) as const)], out);
  },
};

/** A line stays tied if the new card allows its disease, and keeps the cubes that fit. */
function place(play: Play, name: Line, card: SequenceCard): void {
  const old = play.table.lab!.lines[name];
  setLine(play, name, old ? { ...old, card } : untiedLine(play.rules, card));
  if (old) discardSequenceCard(play, old.card);
  play.log?.push({ type: 'sequence-card-placed', line: name, card, replaced: old?.card ?? null });
  if (!old?.color) return;
  if (!allowsDisease(card, old.color)) return clearLine(play, name);
  const { left } = seat(spotsOf(card, old.color), cubesIn(old.cubes), (spot) => takesAnyCube(play, spot));
  moveLabCubes(play, left, name, 'supply');
}
