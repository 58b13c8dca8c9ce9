import { choiceIn } from '../../phrasebook/intl.js';
import type { Entries } from '../../phrasebook/source.js';
import { disease, list, quarantine, sampling, the, The, theCard } from './grammar.js';

export const stateOfEmergency = {
  colonel: {
    name: 'Colonel',
    description: () =>
      'On arriving at a quarantine marker that shows 1, turns it to 2; for an action, spends any city card to quarantine any city.',
    actions: {
      'remote-quarantine': {
        name: 'Remote Quarantine',
        label: ({ card, city, from }) => `Spend ${theCard(card)} to ${quarantine(city, from)}`,
      },
    },
    effects: {
      'markers-added': ({ count }) => `There are now ${count} quarantine markers.`,
    },
    parts: {
      'remote-quarantine.from': 'Which marker moves?',
    },
  },
  'first-responder': {
    name: 'First Responder',
    description: () =>
      'For an action, goes to any research station; right after an epidemic, on any turn, can go to its city and treat there without an action.',
    actions: {
      respond: {
        name: 'Respond',
        label: ({ to }) => `Respond to the research station in ${to}`,
      },
      'first-response': {
        name: 'First Response',
        label: ({ color, dish }) =>
          `Rush to the epidemic’s city${color ? ` and treat ${disease(color)}` : ''}${sampling(dish)}`,
      },
    },
    table: {
      answerable: 'Epidemic that can still be answered',
    },
  },
  'gene-splicer': {
    name: 'Gene Splicer',
    description: () =>
      'At a research station in a city of a disease’s color, can also cure it with 2 cards of that color and one of each of the other three. With the lab, those three are enough.',
  },
  pharmacist: {
    name: 'Pharmacist',
    description: () =>
      'For an action, shows a city card to treat in its city, or removes one cube of a cured disease from any city.',
    actions: {
      dispense: {
        name: 'Dispense',
        label: ({ color, city }) => `Dispense medicine for ${disease(color)} in ${city}`,
      },
    },
  },
  'advance-team': {
    name: 'Advance Team',
    description: () => 'The next outbreak is ignored, if it comes before the current player’s next turn.',
    label: ({ type }) => `Play ${type}`,
    effects: {
      'outbreak-stopped': ({ color, city }, { name }) =>
        `${name('advance-team')} stops the outbreak of ${disease(color)} in ${city}.`,
    },
  },
  'emergency-conference': {
    name: 'Emergency Conference',
    aliases: ['conference'],
    description: () => 'Any of the other pawns go to one player’s city.',
    label: ({ type, pawns, player }) => `Play ${type}: bring ${list(pawns.map(the))} to ${the(player)}`,
    parts: {
      pawns: 'Whose pawn comes?',
    },
    options: {
      noMorePawns: 'No more pawns',
    },
  },
  'emergency-response': {
    name: 'Emergency Response',
    description: () =>
      'Right after an epidemic, one pawn goes to its city, and its player treats there without an action.',
    label: ({ type, pawn, color, dish }) =>
      `Play ${type}: send ${the(pawn)}${color ? ` to treat ${disease(color)}` : ''}${sampling(dish)}`,
  },
  'infection-rumor': {
    name: 'Infection Rumor',
    aliases: ['rumor', 'infection rumour'],
    description: () =>
      'Just before Infect Cities, look at the step’s cards and discard one without effect. The step has one card less.',
    label: ({ type }) => `Play ${type}`,
    actions: {
      'dismiss-rumor': {
        name: 'Dismiss a Rumor',
        aliases: ['dismiss'],
        label: ({ card }) => `Dismiss the ${card} infection card`,
      },
    },
    effects: {
      'rumor-shown': ({ cards }, { name }) =>
        `${name('infection-rumor')} shows, from the top: ${list(cards)}.`,
      'rumor-dismissed': ({ player, card }) =>
        `${The(player)} discards the ${card} infection card without effect.`,
    },
    decisions: {
      rumor: ({ player, cards }) =>
        `${The(player)} must discard one infection card without effect: ${choiceIn('en', cards)}.`,
    },
  },
  'local-initiative': {
    name: 'Local Initiative',
    aliases: ['initiative'],
    description: () => 'Quarantine any city that has no marker.',
    label: ({ type, city, from }) => `Play ${type}: ${quarantine(city, from)}`,
    parts: {
      'local-initiative.from': 'Which marker moves?',
    },
  },
  'resource-planning': {
    name: 'Resource Planning',
    aliases: ['planning'],
    description: () => 'Look at the top 4 player cards and put them back in any order.',
    label: ({ type }) => `Play ${type}`,
    actions: {
      'arrange-player-cards': {
        name: 'Arrange the Player Cards',
        label: ({ order }) => `Put the player cards back, from the top: ${list(order)}`,
      },
    },
    effects: {
      'player-cards-shown': ({ cards }, { name }) =>
        `${name('resource-planning')} shows, from the top: ${list(cards)}.`,
      'player-cards-arranged': ({ player, order }) =>
        `${The(player)} puts the player cards back, from the top: ${list(order)}.`,
    },
    decisions: {
      'resource-planning': ({ player, cards }) =>
        `${The(player)} must put these player cards in order: ${list(cards)}.`,
    },
    table: {
      knownCards: 'Known cards, from the top',
    },
  },
  'sample-delivery': {
    name: 'Sample Delivery',
    aliases: ['delivery'],
    description: () => 'One player gives a city card to any other, wherever they are.',
    label: ({ type, card, taker }) => `Play ${type}: give ${theCard(card)} to ${the(taker)}`,
  },
} satisfies Entries;
