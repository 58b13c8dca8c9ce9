import { FLAG } from '../../model/shape.js';
import type { AnyColor } from '../../model/wide.js';
import { whenAllowed } from '../../rules/action-rule.js';
import { colorsIn, needCube, removeCubes } from '../../rules/board/cubes.js';
import type { Card } from '../../rules/card.js';
import type { Game, Play } from '../../rules/game.js';
import { currentPlayer, isBeforeDraw, who } from '../../rules/table.js';
import { EVENT, needActionPhase } from '../../rules/turn/timing.js';

const ID = 'mobile-hospital';
const CHOICE = 'event.mobile-hospital.choice';

/** For the rest of the turn, each Drive of the current player's own pawn takes one cube off the destination. */
export const mobileHospital: Card = {
  turnState: { mobileHospital: FLAG, choosingCube: FLAG },
  inForce: ({ turn }) => (turn.mobileHospital ? { player: turn.player } : undefined),
  onTurnEnd({ table }) {
    table.turn.mobileHospital = false;
  },
  *faults(game) {
    const { table } = game;
    const canChoose = table.turn.mobileHospital && isBeforeDraw(table) && !table.forecast && !table.outcome;
    if (table.turn.choosingCube && !(canChoose && colorsHere(game).length > 1))
      yield [
        'turn.choosingCube',
        "takes Mobile Hospital in the action phase, and several colors in the current player's city",
      ];
  },
  afterMove(play, seat, by) {
    const { turn } = play.table;
    if (!turn.mobileHospital || by !== 'drive' || seat !== turn.player) return;
    const [color, other] = colorsHere(play);
    if (other) turn.choosingCube = true;
    else if (color) removeCube(play, color);
  },
  interruption: {
    decision: (game) =>
      game.table.turn.choosingCube
        ? { kind: 'choose-cube', player: game.table.turn.player, colors: colorsHere(game) }
        : undefined,
    refusal: ({ table }, player) => ({ code: 'must-choose-cube', rule: CHOICE, params: who(table, player) }),
  },
  actions: {
    [ID]: {
      ...EVENT,
      fields: {},
      check: ({ table }) =>
        needActionPhase(table, ID) ??
        (table.turn.mobileHospital
          ? { code: 'already-in-force', rule: 'event.needs-target', params: { card: ID } }
          : undefined),
      perform({ table }) {
        table.turn.mobileHospital = true;
      },
      list: whenAllowed(ID),
    },
    'remove-cube': {
      timing: { at: ['choose-cube'], refusal: () => ({ code: 'no-cube-choice', rule: CHOICE, params: {} }) },
      fields: { color: 'color' },
      check: ({ table }, { color }) => needCube(table, currentPlayer(table).city, color, CHOICE),
      perform(play, { color }) {
        play.table.turn.choosingCube = false;
        removeCube(play, color);
      },
      list(game, out) {
        for (const color of colorsHere(game)) out.push({ type: 'remove-cube', color });
      },
    },
  },
  messages: {
    'must-choose-cube': (who, { name, The }) =>
      `${The(who)} must first choose the cube that ${name('mobile-hospital')} removes`,
    'no-cube-choice': (_, { name }) => `${name('mobile-hospital')} is not waiting for the choice of a cube`,
  },
};

function colorsHere(game: Game): AnyColor[] {
  return colorsIn(game, currentPlayer(game.table).city);
}

function removeCube(play: Play, color: AnyColor): void {
  removeCubes(play, currentPlayer(play.table).city, color, 1, ID);
}
