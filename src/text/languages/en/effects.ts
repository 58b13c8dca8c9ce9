import type { Outcome } from '../../../model/state.js';
import type { RulesetId } from '../../../model/vocabulary.js';
import type { Effects } from '../../phrasebook.js';
import { counted, cubes, list, The, the, theCard } from './grammar.js';
import { name } from './names.js';

export function ending(outcome: Outcome<RulesetId>): string {
  if (outcome.result === 'won') return 'The game is won: every disease is cured.';
  return {
    outbreaks: 'The game is lost: there were too many outbreaks.',
    cubes: `The game is lost: the ${outcome.color ?? 'disease'} cubes ran out.`,
    'player-deck': 'The game is lost: the player deck ran out.',
    'infection-rate': 'The game is lost: the infection rate reached the end of its track.',
  }[outcome.reason];
}

export const effects: Effects = {
  'turn-began': ({ number, player, actions }) =>
    `Turn ${number}: ${the(player)} has ${counted(actions, 'action')}.`,
  'action-spent': ({ player, left }) =>
    left > 0
      ? `${The(player)} takes an action and has ${left} left.`
      : `${The(player)} takes the last action.`,
  'actions-passed': ({ player, count }) => `${The(player)} gives up ${counted(count, 'action')}.`,
  'actions-gained': ({ player, count }) => `${The(player)} gains ${counted(count, 'action')}.`,
  'pawn-moved': ({ player, from, to, by }) => {
    const moves = {
      drive: 'drives',
      'direct-flight': 'takes a direct flight',
      'charter-flight': 'takes a charter flight',
      'shuttle-flight': 'takes a shuttle flight',
      dispatch: 'is dispatched',
      'operations-flight': 'takes an operations flight',
      airlift: 'is airlifted',
    }[by];
    return `${The(player)} ${moves} from ${name(from)} to ${name(to)}.`;
  },
  'card-drawn': ({ player, card }) => `${The(player)} draws ${theCard(card)}.`,
  'card-discarded': ({ player, card, reason }) =>
    `${The(player)} ${reason === 'spent' ? 'spends' : 'discards'} ${theCard(card)}.`,
  'card-shared': ({ card, giver, taker }) => `${The(giver)} gives ${theCard(card)} to ${the(taker)}.`,
  'event-played': ({ player, card, stored }) =>
    stored
      ? `${The(player)} plays the stored ${name(card)}, which leaves the game.`
      : `${The(player)} plays ${name(card)}.`,
  'event-stored': ({ player, card }) => `${The(player)} stores ${name(card)} for later.`,
  'station-built': ({ city, from }) =>
    from
      ? `The research station in ${name(from)} moves to ${name(city)}.`
      : `A research station is built in ${name(city)}.`,
  'cube-placed': ({ city, color, source }) =>
    source === city
      ? `${name(city)} gains a ${color} cube.`
      : `A ${color} cube spreads from ${name(source)} to ${name(city)}.`,
  'cube-prevented': ({ city, color, by }) =>
    by === 'medic' || by === 'quarantine-specialist'
      ? `${The(by)} shields ${name(city)} from the ${color} disease.`
      : `${name(city)} gains no ${color} cube: ${
          {
            eradicated: 'the disease is eradicated',
            'already-broke-out': 'it has already had its outbreak',
            'already-reached': 'this chain has already reached it',
          }[by]
        }.`,
  'cubes-removed': ({ city, color, count, by }, { current }) =>
    ({
      treat: `${The(current)} treats ${cubes(count, color)} in ${name(city)}.`,
      medic: `The Medic clears ${cubes(count, color)} from ${name(city)} without an action.`,
      'remote-treatment': `Remote Treatment removes ${cubes(count, color)} from ${name(city)}.`,
    })[by],
  'cubes-lost': ({ color, count }) => `The supply loses ${cubes(count, color)} for good.`,
  outbreak: ({ city, color, parent, count }) =>
    `Outbreak ${count}: the ${color} disease breaks out in ${name(city)}${parent ? `, set off by ${name(parent)}` : ''}!`,
  'cure-discovered': ({ player, color }) => `${The(player)} discovers the cure for the ${color} disease!`,
  'disease-eradicated': ({ color }) => `The ${color} disease is eradicated!`,
  epidemic: ({ count, rate }) => `Epidemic ${count} strikes! The infection rate is ${rate}.`,
  'infection-card-drawn': ({ city, from }) => `The ${from} infection card is ${name(city)}.`,
  intensified: ({ count }) =>
    `Intensify: the infection discard (${counted(count, 'card')}) is shuffled and put on top of the deck.`,
  'infection-deck-reshuffled': ({ count }) =>
    `The infection deck is empty, so its discard (${counted(count, 'card')}) is shuffled into a new one.`,
  'infection-card-removed': ({ city }) => `The ${name(city)} infection card leaves the game.`,
  'infection-skipped': () => 'The night is quiet: no city is infected.',
  'infection-step-added': () => 'This turn gains an extra Infect Cities step.',
  'forecast-shown': ({ cards }) => `The Forecast shows, from the top: ${list(cards)}.`,
  'forecast-arranged': ({ player, order }) =>
    `${The(player)} sets the new order, from the top: ${list(order)}.`,
  'crisis-began': ({ card, ongoing }) =>
    ongoing ? `Crisis: ${name(card)}! It lasts until the next crisis.` : `Crisis: ${name(card)}!`,
  'crisis-ended': ({ card }) => `The ${name(card)} crisis is over.`,
  'game-ended': ({ outcome }) => ending(outcome),
};
