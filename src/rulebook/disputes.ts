import { freeze } from 'immer';
import type { RuleId } from '../model/rule-ids.js';

/** A question that comes up at the table, with its answer: plain, frozen JSON. */
export interface Dispute {
  /** An English heading, shared by the disputes that belong together. */
  readonly topic: string;
  /** The question, in English. */
  readonly question: string;
  /** The answer for Pandemic. It names Hot Zone where that differs. */
  readonly answer: string;
  /** The rules that settle it, the main one first. */
  readonly rules: readonly RuleId[];
}

type Row = readonly [question: string, answer: string, ...rules: [RuleId, ...RuleId[]]];

// prettier-ignore
const BY_TOPIC: Readonly<Record<string, readonly Row[]>> = {
  'Cards and cures': [
    ['Can I give a teammate any card?',
      'No: only the card of the city in which you both stand, unless it leaves the Researcher’s hand. Events never change hands.',
      'share.matching-card', 'role.researcher.any-card', 'share.city-cards-only'],
    ['Can the Researcher take any card?',
      'No. Cards leave the Researcher freely, and arrive by the usual rule. In Hot Zone they leave freely only on the Researcher’s own turn.',
      'role.researcher.any-card', 'role.researcher.own-turn'],
    ['I took an eighth card. Can I cure before I discard?',
      'No. You discard, or play an event, before any further action.', 'hand.after-share'],
    ['I drew an eighth card and an epidemic. Which comes first?',
      'The epidemic, in full. You discard afterwards, before any city is infected.', 'hand.after-draw'],
    ['Must a cure be discovered at a station of its color?', 'No. Any research station will do.', 'cure.station'],
    ['Does a cure stop a disease from spreading?',
      'No. Only eradication does, which takes the cure and no cube of that color on the board. Hot Zone has no eradication.',
      'cure.still-spreads', 'eradication.moment', 'eradication.none'],
    ['Can we show each other our cards?',
      'At Introductory and in Hot Zone, yes. Otherwise hands are private, but you may always say what you hold.',
      'setup.open-hands'],
  ],
  'Epidemics and outbreaks': [
    ['An epidemic hits a city that has cubes. How many outbreaks is that?',
      'One, if any of the cubes is of the city’s color: the city is filled to three, and breaks out once.', 'epidemic.infect'],
    ['Can two full cities set each other off for ever?',
      'No. Each breaks out once for each infection card. The next card can set them off again, even in the same turn.',
      'outbreak.once-per-card'],
    ['Can a city gain two cubes from one chain?',
      'Yes, one from each neighbor that breaks out.', 'outbreak.once-per-card', 'house.one-cube-per-city-per-chain'],
    ['Which color does an outbreak spread?',
      'The color that broke out, even into cities of another. Each color is counted on its own.',
      'outbreak.spread', 'game.cubes-per-city'],
    ['Does an epidemic in an eradicated color do anything?',
      'Yes. It places no cube, but the rate marker still moves, and the discard still goes back on top.', 'eradication.no-cubes'],
    ['Do we draw another card in place of an epidemic?', 'No.', 'epidemic.double'],
  ],
  'Roles': [
    ['Does the Medic spend an action on cured cubes?',
      'No. They leave as the Medic arrives, however that happens and on whoever’s turn, and no new ones are placed there.',
      'role.medic.clear', 'role.medic.shield'],
    ['Does the Quarantine Specialist stop an epidemic?',
      'Its cubes and its outbreak, yes, in their own or a linked city. Increase and Intensify still happen. The setup’s cubes are never stopped.',
      'role.quarantine-specialist.shield', 'epidemic.infect', 'setup.infection'],
    ['Whose cards pay when the Dispatcher flies a teammate?',
      'The Dispatcher’s. A charter takes the card of the city that the teammate leaves, and a shuttle takes none.',
      'role.dispatcher.move'],
    ['Can the Contingency Planner play one event again and again?',
      'No. An event that is played from the store leaves the game.', 'role.contingency-planner.play'],
  ],
  'Events': [
    ['Can we play an event after seeing an infection card, to stop it?',
      'No. In Pandemic you can play one before the next card; in Hot Zone, not until the step is over.',
      'event.timing', 'event.between-infections', 'event.inside-infect-step'],
    ['Can Resilient Population remove the city that the epidemic just hit?',
      'Yes, between Infect and Intensify, even if it was drawn with that epidemic. The cubes stay.',
      'event.inside-epidemic', 'event.resilient-population.epidemic'],
    ['Does One Quiet Night stop an epidemic?', 'No. It skips only an Infect Cities step.', 'event.one-quiet-night'],
    ['Can I play an event instead of discarding?', 'Yes, and it counts toward the limit as a discard would.',
      'hand.limit', 'event.during-discard'],
  ],
  'The end': [
    ['Must we clear the board to win?', 'No. The last cure wins at once.', 'ending.win'],
    ['We placed the last cube of a color. Have we lost?',
      'Not yet. You lose when one more is needed.', 'ending.cubes'],
    ['We drew the last player card. Have we lost?',
      'Not yet. The next player still takes their actions, and can win. You lose when their draw is due.',
      'ending.player-deck'],
    ['Do we lose when the infection rate reaches the end of its track?',
      'No, unless you play that house rule.', 'game.infection-rate', 'house.last-infection-rate-loses'],
  ],
};

/** The usual table disputes, grouped by topic. Later releases may add some. */
export const disputes: readonly Dispute[] = freeze(
  Object.entries(BY_TOPIC).flatMap(([topic, rows]) =>
    rows.map(([question, answer, ...rules]) => ({ topic, question, answer, rules })),
  ),
  true,
);
