import { some, type Namer } from '../model/message.js';
import type { ImpossibleCard, ImpossibleCardParams as Params, Need } from '../model/need.js';

const WANTED: Readonly<Record<Need['kind'], string>> = {
  'player-card': 'a player card of this game',
  'top-infection-card': 'an infection card that can come up now',
  'bottom-infection-card': 'an infection card that can come up now',
  'sequence-card': 'a sequence card of this game',
  strain: 'one of the colors that tie for the most cubes',
};

const MESSAGES: { readonly [C in keyof Params]: (params: Readonly<Params[C]>, namer: Namer) => string } = {
  'not-in-deck': ({ found, kind }) => `${found} is not ${WANTED[kind]}`,
  'left-over': ({ found }) => `${found} is left over: no more cards come up`,
  'in-hand': ({ card, ...who }, { name, the }) => `${name(card)} is held by ${the(who)}`,
  'in-player-discard': ({ card }, { name }) => `${name(card)} is in the player discard`,
  'in-infection-discard': ({ card }, { name }) => `${name(card)} is in the infection discard`,
  'out-of-game': ({ card }, { name }) => `${name(card)} has left the game`,
  'already-drawn': ({ card }, { name }) => `${name(card)} has come up already`,
  'still-in-deck': ({ card }, { name }) => `${name(card)} is still in the deck`,
  'not-on-top': ({ card, count }, { name }) =>
    `${name(card)} lies under at least ${some(count, 'other infection card')}`,
  'not-at-bottom': ({ card, count }, { name }) =>
    `${name(card)} lies above at least ${some(count, 'other infection card')}`,
  'not-in-this-pile': ({ card, count }, { name }) =>
    `${name(card)} cannot come yet: the top pile has no such card left, so ${some(count, 'other card')} must come first`,
  'none-left': ({ card }, { name }) =>
    `${name(card)} cannot come: every card of its kind in the deck has come up`,
  'another-is-next': ({ card }, { name }) => `The next card is known to be ${name(card)}`,
  'not-discarded': ({ card, count }, { name }) =>
    `${name(card)} cannot be discarded: the setup takes only city cards, and at most ${count} of a color`,
  'not-dealt': ({ card }, { name }) => `${name(card)} is never in a starting hand`,
};

/** The English sentence for a card that cannot have come up, with no full stop. */
export function impossibleMessage<C extends keyof Params>(
  reason: ImpossibleCard & { code: C; params: Params[C] },
  namer: Namer,
): string {
  return MESSAGES[reason.code as C](reason.params, namer);
}
