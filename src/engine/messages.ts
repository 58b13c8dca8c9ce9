import { englishName } from '../rulesets/names.js';
import { LONGEST_LIST } from '../model/action-fields.js';
import type { Expected, Reason, Refusal, RefusalCode, RefusalParams } from '../model/refusal.js';
import type { AnyCity, AnyReason, Known } from '../model/wide.js';
import type { Rules } from '../rules/game.js';

const EXPECTED: Readonly<Record<Exclude<Expected<Known>, 'nothing'>, string>> = {
  object: 'an object',
  'action-type': 'a type of action',
  city: 'a city of this game',
  color: 'a color of this game',
  seat: 'a seat at this table',
  event: 'an event of this game',
  card: 'a city or event card of this game',
  crisis: 'a crisis of this game',
  role: 'a role of this game',
  true: 'true, or left out',
  list: `a list of at most ${LONGEST_LIST} items`,
};

function malformed({ path, expected, found }: RefusalParams<Known>['malformed-action']): string {
  if (expected === 'nothing') return `The action has an unknown key "${path}"`;
  const subject = path ? `The action's "${path}"` : 'An action';
  return `${subject} must be ${EXPECTED[expected]}, but is ${found ?? 'missing'}`;
}

export function some(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

type Name = (id: string) => string;

export const MESSAGES: {
  readonly [C in RefusalCode]: (params: Readonly<RefusalParams<Known>[C]>, name: Name) => string;
} = {
  'malformed-action': malformed,
  'not-in-ruleset': ({ action }, name) => `${name(action)} is not part of this game`,
  'not-a-city-card': ({ card }, name) => `${name(card)} is an event, and this takes a city card`,
  'game-over': () => 'The game is over',
  'no-seat': () => 'Only a seated player can act',
  'wrong-seat': ({ role }, name) => `That is for the ${name(role)} to decide`,
  'must-discard': ({ role, count }, name) => `The ${name(role)} must first discard ${some(count, 'card')}`,
  'must-arrange-forecast': ({ role }, name) => `The ${name(role)} must first put the Forecast cards in order`,
  'must-choose-crisis': ({ role }, name) => `The ${name(role)} must first choose which crisis to resolve`,
  'actions-remain': ({ role, count }, name) =>
    `The ${name(role)} has ${some(count, 'action')} left: act or pass`,
  'no-actions-left': ({ role }, name) => `The ${name(role)} has no actions left this turn: continue`,
  'no-discard-due': () => 'Nobody has to discard now, and nobody discards at will',
  'no-forecast-open': () => 'No Forecast is waiting for its order',
  'no-crisis-choice': () => 'There are no two crises to choose between',
  'event-inside-epidemic': ({ card }, name) => `${name(card)} must wait until the epidemic is finished`,
  'event-inside-infect-step': ({ card }, name) =>
    `${name(card)} must wait until this Infect Cities step is finished`,
  'card-not-held': ({ role, card }, name) => `The ${name(role)} has no ${name(card)} card in hand`,
  'event-not-held': ({ card }, name) => `Nobody holds ${name(card)}`,
  'role-required': ({ role }, name) => `Only the ${name(role)} can do that`,
  'already-there': ({ role, city }, name) => `The ${name(role)} is already in ${name(city)}`,
  'not-linked': ({ from, to }, name) => `${name(to)} is not linked to ${name(from)}`,
  'flights-grounded': () =>
    'Planes are grounded: there are no Direct or Charter Flights until the next crisis',
  'dispatcher-drives-only': () => "In this game the Dispatcher can drive a teammate's pawn, but not fly it",
  'no-pawn-there': ({ city }, name) => `There is no pawn in ${name(city)} to join`,
  'flight-used': () => "The Operations Expert has already used this turn's flight",
  'no-station': ({ city }, name) => `${name(city)} has no research station`,
  'station-exists': ({ city }, name) => `${name(city)} already has a research station`,
  'must-move-station': ({ count }) =>
    count === 1
      ? 'The only research station is out: name it to move it'
      : `All ${count} research stations are out: name one to move`,
  'stations-remain': ({ count }) => `A research station cannot be moved with ${count} still unbuilt`,
  'no-cubes': ({ city, color }, name) => `${name(city)} has no ${color} cubes`,
  'only-one-cube': ({ city, color }, name) => `${name(city)} has only one ${color} cube`,
  'board-empty': () => 'There are no cubes on the board',
  'wrong-cube-count': ({ count }) => `Remote Treatment must name exactly ${some(count, 'cube')}`,
  'share-with-self': () => 'Sharing knowledge takes two different players',
  'share-without-current-player': ({ role }, name) =>
    `The ${name(role)}, whose turn it is, must give or take the card`,
  'not-together': ({ giver, taker }, name) =>
    `The ${name(giver)} and the ${name(taker)} are not in the same city`,
  'card-must-match': ({ card, city }, name) =>
    `Only the ${name(city)} card can pass that way in ${name(city)}, not ${name(card)}`,
  'already-cured': ({ color }) => `The ${color} disease is already cured`,
  'wrong-card-count': ({ count }) => `This cure takes exactly ${some(count, 'city card')}`,
  'wrong-color': ({ card, color }, name) => `${name(card)} is not a ${color} card`,
  'duplicate-card': ({ card }, name) => `${name(card)} is named twice`,
  'event-already-stored': ({ card }, name) => `${name(card)} is already stored, and must be played first`,
  'not-in-player-discard': ({ card }, name) => `${name(card)} is not in the player discard pile`,
  'not-in-infection-discard': ({ city }, name) => `${name(city)} is not in the infection discard pile`,
  'quiet-night-waiting': () => 'A quiet night is already waiting',
  'infection-deck-empty': () => 'The infection deck is empty, so Forecast has nothing to show',
  'wrong-forecast-cards': ({ cards }, name) =>
    `The order must name each of these once: ${cards.map(name).join(', ')}`,
  'draw-has-passed': () => "Borrowed Time cannot be played after the turn's draw",
  'crisis-not-drawn': ({ card }, name) => `${name(card)} is not one of the crises just drawn`,
  'power-used': ({ role }, name) => `The ${name(role)} has already done that this turn`,
  'action-phase-over': ({ action }, name) => `${name(action)} is possible only before the turn's draw`,
  'inside-epidemic': ({ action }, name) => `${name(action)} must wait until the epidemic is finished`,
  'already-in-force': ({ card }, name) => `${name(card)} is already in force`,
  'must-choose-cube': ({ role }, name) =>
    `The ${name(role)} must first choose the cube that Mobile Hospital removes`,
  'no-cube-choice': () => 'Mobile Hospital is not waiting for the choice of a cube',
  'role-taken': ({ role }, name) => `The ${name(role)} is already in the game`,
  'no-cure-just-made': () => 'Rapid Vaccine Deployment can be played only right after a cure',
  'wrong-vaccine-count': ({ count }) => `Rapid Vaccine Deployment must name from 1 to ${count} cubes`,
  'wrong-vaccine-color': ({ color }) => `Every cube must be ${color}, the color that was just cured`,
  'too-few-cubes': ({ city, color, count }, name) => `${name(city)} has only ${some(count, `${color} cube`)}`,
  'isolated-city': ({ city }, name) => `${name(city)} is linked to none of the other cities chosen`,
  'own-pawn': ({ role }, name) =>
    `Special Orders must name a teammate of the ${name(role)}, whose turn it is`,
  'other-pawn-ordered': ({ role }, name) => `Special Orders lets only the ${name(role)} be moved`,
  'pawn-held': ({ role, city, color }, name) =>
    `Government Interference holds the ${name(role)} in ${name(city)} until ${color} is treated there`,
  'too-few-samples': ({ color, count }) => `That takes ${some(count, `${color} sample`)}`,
  'no-infected-city': ({ color }) => `At least one of the cards must name a city that has ${color} cubes`,
};

/** A refusal's English sentence, with no full stop. `name` gives the name of a city, role or card. */
export function messageOf<C extends RefusalCode>(reason: Reason<C, Known>, name: Name = englishName): string {
  return MESSAGES[reason.code](reason.params, name);
}

export function refuse(reason: AnyReason, rules: Rules): Refusal<Known> {
  if (!rules.variant?.board) return { ok: false, ...reason, message: messageOf(reason) };
  const cities = Object.values(reason.params)
    .flat()
    .flatMap((id) => rules.board[id as AnyCity] ?? []);
  const names = new Map<string, string>(cities.map(({ id, name }) => [id, name]));
  const message = messageOf(reason, (id) => names.get(id) ?? englishName(id));
  return { ok: false, ...reason, message, names: Object.fromEntries(names) };
}
