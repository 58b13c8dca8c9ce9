import type { Impossibilities, Needs } from '../../phrasebook/tabletop.js';
import { the } from './grammar.js';
import { fromEngine } from './refusals.js';

export const needs: Needs = {
  'player-card': ({ player }) =>
    player ? `Which card did ${the(player)} get?` : 'Which player card came up?',
  'top-infection-card': () => 'Which infection card came from the top of the deck?',
  'bottom-infection-card': () => 'Which infection card came from the bottom of the deck?',
  strain: () => 'These colors tie for the most cubes. Pick one at random: which is the virulent strain?',
};

// prettier-ignore
export const impossible: Impossibilities = /* @__PURE__ */ fromEngine([
  'not-in-deck', 'left-over', 'in-hand', 'in-player-discard', 'in-infection-discard', 'out-of-game',
  'already-drawn', 'not-on-top', 'not-at-bottom', 'not-in-this-pile', 'none-left', 'not-dealt',
]);
