import { CARDS } from '../cards/index.js';
import { LONGEST_LIST } from '../model/action-fields.js';
import { some, type Messages, type Namer } from '../model/message.js';
import type { Expected, Reason, Refusal, RefusalCode, RefusalParams } from '../model/refusal.js';
import type { AnyCity, AnyReason } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { englishName } from '../rulesets/names.js';

const EXPECTED: Readonly<Record<Exclude<Expected, 'nothing'>, string>> = {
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
  dish: 'a dish that can be used for this',
  line: 'upper or lower',
  'lab-place': 'a dish or a line',
  'move-type': 'one of the four ordinary ways to move',
  count: 'a number of doses',
  list: `a list of at most ${LONGEST_LIST} items`,
};

function malformed({ path, expected, found }: RefusalParams['malformed-action']): string {
  if (expected === 'nothing') return `The action has an unknown key "${path}"`;
  const subject = path ? `The action's "${path}"` : 'An action';
  return `${subject} must be ${EXPECTED[expected]}, but is ${found ?? 'missing'}`;
}

/** The refusals that no one card brings. */
const SHARED: Partial<Messages> = {
  'malformed-action': malformed,
  'not-in-ruleset': ({ action }, { name }) => `${name(action)} is not part of this game`,
  'not-a-city-card': ({ card }, { name }) => `${name(card)} is not a city card, and this takes one`,
  'game-over': () => 'The game is over',
  'no-seat': () => 'Only a seated player can act',
  'wrong-seat': (who, { the }) => `That is for ${the(who)} to decide`,
  'must-discard': ({ count, ...who }, { The }) => `${The(who)} must first discard ${some(count, 'card')}`,
  'must-choose-crisis': (who, { The }) => `${The(who)} must first choose which crisis to resolve`,
  'actions-remain': ({ count, ...who }, { The }) =>
    `${The(who)} has ${some(count, 'action')} left: act or pass`,
  'no-actions-left': (who, { The }) => `${The(who)} has no actions left this turn: continue`,
  'no-discard-due': () => 'Nobody has to discard now, and nobody discards at will',
  'no-crisis-choice': () => 'There are no crises to choose between',
  'event-inside-epidemic': ({ card }, { name }) => `${name(card)} must wait until the epidemic is finished`,
  'event-inside-infect-step': ({ card }, { name }) =>
    `${name(card)} must wait until this Infect Cities step is finished`,
  'card-not-held': ({ card, ...who }, { name, The }) => `${The(who)} has no ${name(card)} card in hand`,
  'card-not-offered': ({ card, ...who }, { name, The }) =>
    `${The(who)} has not offered the ${name(card)} card`,
  'event-not-held': ({ card }, { name }) => `Nobody holds ${name(card)}`,
  'role-required': ({ role }, { name }) => `Only the ${name(role)} can do that`,
  'already-there': ({ city, ...who }, { name, The }) => `${The(who)} is already in ${name(city)}`,
  'not-linked': ({ from, to }, { name }) => `${name(to)} is not linked to ${name(from)}`,
  'no-station': ({ city }, { name }) => `${name(city)} has no research station`,
  'station-exists': ({ city }, { name }) => `${name(city)} already has a research station`,
  'must-move-station': ({ count }) =>
    count === 1
      ? 'The only research station is out: name it to move it'
      : `All ${count} research stations are out: name one to move`,
  'stations-remain': ({ count }) => `A research station cannot be moved with ${count} still unbuilt`,
  'no-cubes': ({ city, color }, { name, hue }) => `${name(city)} has no ${hue(color)} cubes`,
  'share-with-self': () => 'Sharing knowledge takes two different players',
  'share-without-current-player': (who, { The }) =>
    `${The(who)}, whose turn it is, must give or take the card`,
  'not-together': ({ giver, taker, seats }, { the, The }) =>
    `${The({ role: giver, player: seats[0] })} and ${the({ role: taker, player: seats[1] })} are not in the same city`,
  'card-must-match': ({ card, city }, { name }) =>
    `Only the ${name(city)} card can pass that way in ${name(city)}, not ${name(card)}`,
  'colors-differ': ({ card, city }, { name }) =>
    `The ${name(card)} card is not of the color of ${name(city)}`,
  'part-needed': ({ action, part }, { name }) => `${name(action)} must name a ${part} here`,
  'part-unwanted': ({ action, part }, { name }) => `${name(action)} takes no ${part} here`,
  'teammate-required': (who, { the }) => `That takes a teammate of ${the(who)}, whose turn it is`,
  'out-of-reach': ({ city, ...who }, { The, name }) => `${The(who)} cannot reach ${name(city)} from here`,
  untreatable: ({ color }, { hue }) => `The ${hue(color)} disease cannot be treated`,
  'player-deck-empty': () => 'The player deck is empty',
  'wrong-cure-mix': ({ role, color }, { name, hue }) =>
    `These cards do not make up the ${name(role)}'s ${hue(color)} cure`,
  'too-few-infected-cities': ({ color, count }, { hue }) =>
    `At least ${count} of the cards must name cities that have ${hue(color)} cubes`,
  'not-cured': ({ color }, { hue }) => `The ${hue(color)} disease is not cured yet`,
  'already-cured': ({ color }, { hue }) => `The ${hue(color)} disease is already cured`,
  'wrong-card-count': ({ count, color }, { hue }) =>
    `The ${hue(color)} cure takes exactly ${some(count, 'city card')}`,
  'wrong-color': ({ card, color }, { name, hue }) => `${name(card)} is not ${hue(color)}`,
  'duplicate-card': ({ card }, { name }) => `${name(card)} is named twice`,
  'not-in-player-discard': ({ card }, { name }) => `${name(card)} is not in the player discard pile`,
  'crisis-not-drawn': ({ card }, { name }) => `${name(card)} is not one of the crises just drawn`,
  'power-used': ({ role }, { name }) => `The ${name(role)} has already done that this turn`,
  'action-phase-over': ({ action }, { name }) => `${name(action)} is possible only before the turn's draw`,
  'inside-epidemic': ({ action }, { name }) => `${name(action)} must wait until the epidemic is finished`,
  'already-in-force': ({ card }, { name }) => `${name(card)} is already in force`,
  'no-infected-city': ({ color }, { hue }) =>
    `At least one of the cards must name a city that has ${hue(color)} cubes`,
};

export const MESSAGES: Messages = Object.assign(
  {},
  SHARED,
  ...Object.values(CARDS).map((card) => card.messages),
);

/** Names things as `name` does, and a player by their role or, if they have none, by their seat. */
export function namerOf(name: Namer['name']): Namer {
  return {
    name,
    hue: (color) => color,
    the: ({ player, role }) => (role === 'none' ? `player ${player + 1}` : `the ${name(role)}`),
    The: ({ player, role }) => (role === 'none' ? `Player ${player + 1}` : `The ${name(role)}`),
  };
}

const ENGLISH = /* @__PURE__ */ namerOf(englishName);

/** A refusal's English sentence, with no full stop. */
export function messageOf<C extends RefusalCode>(reason: Reason<C>, namer: Namer = ENGLISH): string {
  return MESSAGES[reason.code](reason.params, namer);
}

/** The params that can hold cities. Any other may hold an id that a custom board also gives a city, such as `upper`. */
const CITY_PARAMS = ['city', 'card', 'cards', 'from', 'to'];

export function refuse(reason: AnyReason, rules: Rules): Refusal {
  if (!rules.variant?.board) return { ok: false, ...reason, message: messageOf(reason) };
  const cities = Object.entries(reason.params)
    .flatMap(([key, value]) => (CITY_PARAMS.includes(key) ? value : []))
    .flatMap((id) => rules.board[id as AnyCity] ?? []);
  const names = new Map<string, string>(cities.map(({ id, name }) => [id, name]));
  const namer = { ...ENGLISH, name: (id: string) => names.get(id) ?? englishName(id) };
  return { ok: false, ...reason, message: messageOf(reason, namer), names: Object.fromEntries(names) };
}
