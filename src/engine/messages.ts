import { LONGEST_LIST } from '../model/action-fields.js';
import type { Expected, Reason, Refusal, RefusalCode, RefusalParams } from '../model/refusal.js';
import { englishName as name } from '../games/names.js';

const EXPECTED: Readonly<Record<Exclude<Expected, 'nothing'>, string>> = {
  object: 'an object',
  'action-type': 'a type of action',
  city: 'a city of this game',
  color: 'a color of this game',
  seat: 'a seat at this table',
  event: 'an event of this game',
  card: 'a city or event card of this game',
  crisis: 'a crisis of this game',
  list: `a list of at most ${LONGEST_LIST} items`,
};

function malformed({ path, expected, found }: RefusalParams['malformed-action']): string {
  if (expected === 'nothing') return `The action has an unknown key "${path}"`;
  const subject = path ? `The action's "${path}"` : 'An action';
  return `${subject} must be ${EXPECTED[expected]}, but is ${found ?? 'missing'}`;
}

function some(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export const MESSAGES: { readonly [C in RefusalCode]: (params: Readonly<RefusalParams[C]>) => string } = {
  'malformed-action': malformed,
  'not-in-ruleset': ({ action }) => `${name(action)} is not part of this game`,
  'not-a-city-card': ({ card }) => `${name(card)} is an event, and this takes a city card`,
  'game-over': () => 'The game is over',
  'no-seat': () => 'Only a seated player can act',
  'wrong-seat': ({ role }) => `That is for the ${name(role)} to decide`,
  'must-discard': ({ role, count }) => `The ${name(role)} must first discard ${some(count, 'card')}`,
  'must-arrange-forecast': ({ role }) => `The ${name(role)} must first put the Forecast cards in order`,
  'must-choose-crisis': ({ role }) => `The ${name(role)} must first choose which crisis to resolve`,
  'actions-remain': ({ role, count }) => `The ${name(role)} has ${some(count, 'action')} left: act or pass`,
  'no-actions-left': ({ role }) => `The ${name(role)} has no actions left this turn: continue`,
  'no-discard-due': () => 'Nobody has to discard now, and nobody discards at will',
  'no-forecast-open': () => 'No Forecast is waiting for its order',
  'no-crisis-choice': () => 'There are no two crises to choose between',
  'event-inside-epidemic': ({ card }) => `${name(card)} must wait until the epidemic is finished`,
  'event-inside-infect-step': ({ card }) =>
    `${name(card)} must wait until this Infect Cities step is finished`,
  'card-not-held': ({ role, card }) => `The ${name(role)} has no ${name(card)} card in hand`,
  'event-not-held': ({ card }) => `Nobody holds ${name(card)}`,
  'role-required': ({ role }) => `Only the ${name(role)} can do that`,
  'already-there': ({ role, city }) => `The ${name(role)} is already in ${name(city)}`,
  'not-linked': ({ from, to }) => `${name(to)} is not linked to ${name(from)}`,
  'flights-grounded': () =>
    'Planes are grounded: there are no Direct or Charter Flights until the next crisis',
  'dispatcher-drives-only': () => "In this game the Dispatcher can drive a teammate's pawn, but not fly it",
  'no-pawn-there': ({ city }) => `There is no pawn in ${name(city)} to join`,
  'flight-used': () => "The Operations Expert has already used this turn's flight",
  'no-station': ({ city }) => `${name(city)} has no research station`,
  'station-exists': ({ city }) => `${name(city)} already has a research station`,
  'must-move-station': ({ count }) => `All ${count} research stations are out: name one to move`,
  'stations-remain': ({ count }) => `A research station cannot be moved with ${count} still unbuilt`,
  'no-cubes': ({ city, color }) => `${name(city)} has no ${color} cubes`,
  'only-one-cube': ({ city, color }) => `${name(city)} has only one ${color} cube`,
  'board-empty': () => 'There are no cubes on the board',
  'wrong-cube-count': ({ count }) => `Remote Treatment must name exactly ${some(count, 'cube')}`,
  'share-with-self': () => 'Sharing knowledge takes two different players',
  'share-without-current-player': ({ role }) =>
    `The ${name(role)}, whose turn it is, must give or take the card`,
  'not-together': ({ giver, taker }) => `The ${name(giver)} and the ${name(taker)} are not in the same city`,
  'card-must-match': ({ card, city }) =>
    `Only the ${name(city)} card can pass that way in ${name(city)}, not ${name(card)}`,
  'already-cured': ({ color }) => `The ${color} disease is already cured`,
  'wrong-card-count': ({ count }) => `This cure takes exactly ${count} city cards`,
  'wrong-color': ({ card, color }) => `${name(card)} is not a ${color} card`,
  'duplicate-card': ({ card }) => `${name(card)} is named twice`,
  'event-already-stored': ({ card }) => `${name(card)} is already stored, and must be played first`,
  'not-in-player-discard': ({ card }) => `${name(card)} is not in the player discard pile`,
  'not-in-infection-discard': ({ city }) => `${name(city)} is not in the infection discard pile`,
  'quiet-night-waiting': () => 'A quiet night is already waiting',
  'infection-deck-empty': () => 'The infection deck is empty, so Forecast has nothing to show',
  'wrong-forecast-cards': ({ cards }) =>
    `The order must name each of these once: ${cards.map(name).join(', ')}`,
  'draw-has-passed': () => "Borrowed Time cannot be played after the turn's draw",
  'crisis-not-drawn': ({ card }) => `${name(card)} is not one of the crises just drawn`,
};

/** A refusal's English sentence, with no full stop. */
export function messageOf<C extends RefusalCode>(reason: Reason<C>): string {
  return MESSAGES[reason.code](reason.params);
}

export function refuse(reason: Reason): Refusal {
  return { ok: false, ...reason, message: messageOf(reason) };
}
