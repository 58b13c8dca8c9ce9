import type { RulesetId } from '../../../model/games.js';
import type { Protection, Transport } from '../../../model/effect.js';
import type { Outcome } from '../../../model/state.js';
import { capital, lower } from '../../phrasebook/intl.js';
import { isPlayer, type WithNouns } from '../../phrasebook/noun.js';
import type { Effects, Scene, Victory } from '../../phrasebook/phrasebook.js';
import { aCube, counted, cubes, disease, the, The, theCard } from './grammar.js';

const WON: Readonly<Record<Victory, string>> = {
  cures: 'The game is won: every disease is cured.',
  mutation: 'The game is won: four diseases are cured, and the mutation is beaten.',
  superbug: 'The game is won: all five diseases are cured, and the superbug is eradicated.',
  untouched: 'The game is won: the player deck ran out, but no uncured disease ever appeared.',
};

export function ending(outcome: WithNouns<Outcome<RulesetId>>, { victory }: Scene): string {
  if (outcome.result === 'won') return WON[victory];
  return {
    outbreaks: 'The game is lost: there were too many outbreaks.',
    cubes: `The game is lost: the ${outcome.color ? lower(outcome.color) : 'disease'} cubes ran out.`,
    'player-deck': 'The game is lost: the player deck ran out.',
    'infection-rate': 'The game is lost: the infection rate reached the end of its track.',
  }[outcome.reason];
}

const MOVES: { readonly [T in Transport]?: string } = {
  drive: 'drives',
  'direct-flight': 'takes a direct flight',
  'charter-flight': 'takes a charter flight',
  'shuttle-flight': 'takes a shuttle flight',
  dispatch: 'is dispatched',
  'operations-flight': 'takes an operations flight',
  airlift: 'is airlifted',
};

/** Why a city gains no cube, where no card or player is the cause. */
const SPARED: { readonly [P in Protection]?: string } = {
  eradicated: 'the disease is eradicated',
  'already-broke-out': 'it has already had its outbreak',
  'already-reached': 'this chain has already reached it',
};

export const effects = {
  'turn-began': ({ number, player, actions }) =>
    `Turn ${number}: ${the(player)} has ${counted(actions, 'action')}.`,
  'action-spent': ({ player, left }) =>
    left > 0
      ? `${The(player)} takes an action and has ${left} left.`
      : `${The(player)} takes the last action.`,
  'actions-passed': ({ player, count }) => `${The(player)} gives up ${counted(count, 'action')}.`,
  'actions-gained': ({ player, count }) => `${The(player)} gains ${counted(count, 'action')}.`,
  'pawn-moved': ({ player, from, to, by }, { name }) => {
    const verb = MOVES[by];
    return verb
      ? `${The(player)} ${verb} from ${from} to ${to}.`
      : `${The(player)} goes from ${from} to ${to} (${name(by)}).`;
  },
  'card-drawn': ({ player, card }) => `${The(player)} draws ${theCard(card)}.`,
  'card-discarded': ({ player, card, reason }) =>
    `${The(player)} ${reason === 'spent' ? 'spends' : 'discards'} ${theCard(card)}.`,
  'card-shared': ({ card, giver, taker }) => `${The(giver)} gives ${theCard(card)} to ${the(taker)}.`,
  'event-played': ({ player, card, stored }) =>
    stored
      ? `${The(player)} plays the stored ${card}, which leaves the game.`
      : `${The(player)} plays ${card}.`,
  'station-built': ({ city, from }) =>
    from ? `The research station in ${from} moves to ${city}.` : `A research station is built in ${city}.`,
  'cube-placed': ({ city, color, source }) =>
    source.id === city.id
      ? `${city} gains ${aCube(color)}.`
      : `${capital(aCube(color))} spreads from ${source} to ${city}.`,
  'cube-prevented': ({ city, color, by }, { holder }) => {
    const why = SPARED[by];
    if (!why) {
      const means = holder(by);
      if (isPlayer(means)) return `${The(means)} shields ${city} from ${disease(color)}.`;
      return `${means} shields ${city} from ${disease(color)}.`;
    }
    return `${city} gains no ${lower(color)} cube: ${why}.`;
  },
  'cubes-removed': ({ city, color, count, by }, { current, holder, acting }) => {
    const removed = cubes(count, color);
    if (by === 'treat') return `${acting ? The(current) : 'The response'} treats ${removed} in ${city}.`;
    if (by === 'field-operative') return `${The(current)} takes ${removed} from ${city}.`;
    const means = holder(by);
    if (by === 'medic' || by === 'containment-specialist')
      return `${The(means)} clears ${removed} from ${city} without an action.`;
    if (means.kind === 'other') return `${city} loses ${removed} (${means}).`;
    return `${isPlayer(means) ? The(means) : means} removes ${removed} from ${city}.`;
  },
  'cubes-lost': ({ color, count }) => `The supply loses ${cubes(count, color)} for good.`,
  outbreak: ({ city, color, parent, count }) =>
    `Outbreak ${count}: ${disease(color)} breaks out in ${city}${parent ? `, set off by ${parent}` : ''}!`,
  'cure-discovered': ({ player, color }) => `${The(player)} discovers the cure for ${disease(color)}!`,
  'disease-eradicated': ({ color }) => `${capital(disease(color))} is eradicated!`,
  epidemic: ({ count, rate }) => `Epidemic ${count} strikes! The infection rate is ${rate}.`,
  'infection-card-drawn': ({ city, from }) => `The ${from} infection card is ${city}.`,
  intensified: ({ count }) =>
    `Intensify: the infection discard (${counted(count, 'card')}) is shuffled and put on top of the deck.`,
  'infection-deck-reshuffled': ({ count }) =>
    `The infection deck is empty, so its discard (${counted(count, 'card')}) is shuffled into a new one.`,
  'crisis-began': ({ card, ongoing, delayed }) => {
    if (card.kind === 'mutation') return `${card}!`;
    if (card.kind === 'emergency') {
      return `Emergency: ${card}!${ongoing ? ' It lasts until the next emergency.' : delayed ? ' It waits for the next outbreak.' : ''}`;
    }
    return ongoing ? `Crisis: ${card}! It lasts until the next crisis.` : `Crisis: ${card}!`;
  },
  'crisis-ended': ({ card }) => `The ${card} ${card.kind === 'emergency' ? 'emergency' : 'crisis'} is over.`,
  'game-ended': ({ outcome }, scene) => ending(outcome, scene),
  'card-recovered': ({ player, card }) => `${The(player)} takes ${theCard(card)} from the player discard.`,
} satisfies Partial<Effects>;
