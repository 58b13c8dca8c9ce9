import type { RuleId } from '../../model/rule-ids.js';
import type { DisputeWords } from '../language.js';
import type { TOPICS } from '../languages/en/chapters.js';

interface DisputeEntry extends DisputeWords {
  readonly topic: keyof typeof TOPICS;
  /** It comes up in the games that have the first of these. */
  readonly rules: readonly [RuleId, ...RuleId[]];
}

export const DISPUTES: Readonly<Record<string, DisputeEntry>> = {
  'give-any-card': {
    topic: 'cards',
    question: 'Can I give a teammate any card?',
    answer:
      'No: only the card of the city in which you both stand, unless it leaves the Researcher’s hand. Events never change hands.',
    rules: ['share.matching-card', 'role.researcher.any-card', 'share.city-cards-only'],
  },
  'researcher-takes': {
    topic: 'cards',
    question: 'Can the Researcher take any card?',
    answer:
      'No. Cards leave the Researcher freely, and arrive by the usual rule. In Hot Zone they leave freely only on the Researcher’s own turn.',
    rules: ['role.researcher.any-card', 'role.researcher.own-turn'],
  },
  'cure-before-discard': {
    topic: 'cards',
    question: 'I took a card above my hand limit. Can I cure before I discard?',
    answer: 'No. You discard, or play an event, before any further action.',
    rules: ['hand.after-share'],
  },
  'epidemic-before-discard': {
    topic: 'cards',
    question: 'I drew an epidemic, and a card above my hand limit. Which comes first?',
    answer: 'The epidemic, in full. You discard afterwards, before any city is infected.',
    rules: ['hand.after-draw'],
  },
  'station-color': {
    topic: 'cards',
    question: 'Must a cure be discovered at a station of its color?',
    answer: 'No. Any research station will do.',
    rules: ['cure.station'],
  },
  'cure-stops-spread': {
    topic: 'cards',
    question: 'Does a cure stop a disease from spreading?',
    answer:
      'No. Only eradication does, which takes the cure and no cube of that color on the board. Hot Zone has no eradication.',
    rules: ['cure.still-spreads', 'eradication.moment', 'eradication.none'],
  },
  'show-cards': {
    topic: 'cards',
    question: 'Can we show each other our cards?',
    answer:
      'You may always say what you hold. <each>{openHands, select, always {Hands lie open.} never {Hands are private.} other {Hands lie open in an Introductory game, and are private in any other.}}</each>',
    rules: ['setup.open-hands'],
  },
  'epidemic-on-cubes': {
    topic: 'outbreaks',
    question: 'An epidemic hits a city that has cubes. How many outbreaks is that?',
    answer:
      'One, if any of the cubes is of the city’s color: the city is filled to three, and breaks out once.',
    rules: ['epidemic.infect'],
  },
  'endless-chain': {
    topic: 'outbreaks',
    question: 'Can two full cities set each other off for ever?',
    answer:
      'No. Each breaks out once for each infection card. The next card can set them off again, even in the same turn.',
    rules: ['outbreak.once-per-card'],
  },
  'two-cubes-from-chain': {
    topic: 'outbreaks',
    question: 'Can a city gain two cubes from one chain?',
    answer: 'Yes, one from each neighbor that breaks out.',
    rules: ['outbreak.once-per-card', 'house.one-cube-per-city-per-chain'],
  },
  'outbreak-color': {
    topic: 'outbreaks',
    question: 'Which color does an outbreak spread?',
    answer: 'The color that broke out, even into cities of another. Each color is counted on its own.',
    rules: ['outbreak.spread', 'game.cubes-per-city'],
  },
  'eradicated-epidemic': {
    topic: 'outbreaks',
    question: 'Does an epidemic in an eradicated color do anything?',
    answer:
      'Yes. It places no cube, but the rate marker still moves, and the discard still goes back on top.',
    rules: ['eradication.no-cubes'],
  },
  'replace-epidemic': {
    topic: 'outbreaks',
    question: 'Do we draw another card in place of an epidemic?',
    answer: 'No.',
    rules: ['epidemic.double'],
  },
  'medic-cured-cubes': {
    topic: 'roles',
    question: 'Does the Medic spend an action on cured cubes?',
    answer:
      'No. They leave as the Medic arrives, however that happens and on whoever’s turn, and no new ones are placed there.',
    rules: ['role.medic.clear', 'role.medic.shield'],
  },
  'quarantine-epidemic': {
    topic: 'roles',
    question: 'Does the Quarantine Specialist stop an epidemic?',
    answer:
      'Its cubes and its outbreak, yes, in their own or a linked city. Increase and Intensify still happen. The setup’s cubes are never stopped.',
    rules: ['role.quarantine-specialist.shield', 'epidemic.infect', 'setup.infection'],
  },
  'dispatcher-pays': {
    topic: 'roles',
    question: 'Whose cards pay when the Dispatcher flies a teammate?',
    answer:
      'The Dispatcher’s. A charter takes the card of the city that the teammate leaves, and a shuttle takes none.',
    rules: ['role.dispatcher.move'],
  },
  'replay-stored-event': {
    topic: 'roles',
    question: 'Can the Contingency Planner play one event again and again?',
    answer: 'No. An event that is played from the store leaves the game.',
    rules: ['role.contingency-planner.play'],
  },
  'archivist-discards': {
    topic: 'roles',
    question: 'Can the Archivist discard a card in order to take it back later?',
    answer: 'No. Nobody discards at will, and the Archivist only when above their own limit.',
    rules: ['role.archivist.hand', 'role.archivist.recover'],
  },
  'samples-and-eradication': {
    topic: 'roles',
    question: 'Do the Field Operative’s samples keep a disease from being eradicated?',
    answer: 'No. Samples are off the board. They are missing from the supply, though.',
    rules: ['role.field-operative.details', 'role.field-operative.sample'],
  },
  'event-after-reveal': {
    topic: 'events',
    question: 'Can we play an event after seeing an infection card, to stop it?',
    answer: 'No. In Pandemic you can play one before the next card; in Hot Zone, not until the step is over.',
    rules: ['event.timing', 'event.between-infections', 'event.inside-infect-step'],
  },
  'resilient-epidemic': {
    topic: 'events',
    question: 'Can Resilient Population remove the city that the epidemic just hit?',
    answer: 'Yes, between Infect and Intensify, even if it was drawn with that epidemic. The cubes stay.',
    rules: ['event.inside-epidemic', 'event.resilient-population.epidemic'],
  },
  'quiet-epidemic': {
    topic: 'events',
    question: 'Does One Quiet Night stop an epidemic?',
    answer: 'No. It skips only an Infect Cities step.',
    rules: ['event.one-quiet-night'],
  },
  'event-for-discard': {
    topic: 'events',
    question: 'Can I play an event instead of discarding?',
    answer: 'Yes, and it counts toward the limit as a discard would.',
    rules: ['hand.limit', 'event.during-discard'],
  },
  'travel-ban-epidemic': {
    topic: 'events',
    question: 'Does Commercial Travel Ban stop the infection rate from rising?',
    answer: 'No. An epidemic still moves the marker, and the new rate counts once the ban ends.',
    rules: ['event.commercial-travel-ban.details', 'event.commercial-travel-ban'],
  },
  'strain-changes': {
    topic: 'challenges',
    question: 'Can another color become the virulent strain later?',
    answer: 'No. The first epidemic fixes the strain for good.',
    rules: ['strain.color'],
  },
  'purple-needs-cure': {
    topic: 'challenges',
    question: 'Must we cure purple to win the Mutation challenge?',
    answer: 'No. With every other disease cured, it is enough that no purple cube is on the board.',
    rules: ['mutation.win'],
  },
  'purple-epidemic': {
    topic: 'challenges',
    question: 'In the Mutation challenge, does an epidemic add purple to a city that has some?',
    answer: 'No. Purple grows that way only in Infect Cities.',
    rules: ['mutation.infection'],
  },
  'lab-samples': {
    topic: 'challenges',
    question: 'Can the Medic send several cubes to the lab at once?',
    answer: 'No. A Treat yields one sample at most, and the free clearing none.',
    rules: ['lab.sample'],
  },
  'test-full-line': {
    topic: 'challenges',
    question: 'Must a research line be full before it is tested?',
    answer: 'No. One cube is enough. It must be full for the cure.',
    rules: ['lab.test', 'lab.cure'],
  },
  'marker-and-epidemic': {
    topic: 'challenges',
    question: 'Does an epidemic use up a whole quarantine marker?',
    answer: 'No. One step covers all of its cubes.',
    rules: ['quarantine.one-effect', 'quarantine.protection'],
  },
  'superbug-cure-wins': {
    topic: 'challenges',
    question: 'Is it enough to cure the superbug?',
    answer: 'No. Purple must also be eradicated.',
    rules: ['superbug.win', 'superbug.distribute'],
  },
  'clear-the-board': {
    topic: 'ending',
    question: 'Must we clear the board to win?',
    answer: 'No. The last cure wins at once.',
    rules: ['ending.win'],
  },
  'last-cube': {
    topic: 'ending',
    question: 'We placed the last cube of a color. Have we lost?',
    answer: 'Not yet. You lose when one more is needed.',
    rules: ['ending.cubes'],
  },
  'last-player-card': {
    topic: 'ending',
    question: 'We drew the last player card. Have we lost?',
    answer:
      'Not yet. The next player still takes their actions, and can win. You lose when their draw is due.',
    rules: ['ending.player-deck'],
  },
  'last-infection-rate': {
    topic: 'ending',
    question: 'Do we lose when the infection rate reaches the end of its track?',
    answer: 'No, unless you play that house rule.',
    rules: ['game.infection-rate', 'house.last-infection-rate-loses'],
  },
};
