import { BONUS_CARDS, DOSES, SUPERBUG_CARDS } from '../../model/boxes/superbug.js';
import { some } from '../../model/message.js';
import { colorOf } from '../../model/ruleset.js';
import { bySomeCities, countTo } from '../../model/shape.js';
import { moveCubes } from '../../rules/board/cubes.js';
import type { Card } from '../../rules/card.js';
import { putOnTop } from '../../rules/decks/infection-deck.js';
import { isEradicated, playerAt } from '../../rules/table.js';
import { purpleSetupCities, spreadPurple } from '../mutation/purple-cubes.js';
import {
  buildFactory,
  factoryCities,
  supplyChoice,
  supplyFactories,
  UNSUPPLIED,
  vaccinate,
  VACCINE_ACTIONS,
  vaccineFaults,
} from './vaccine.js';

const PURPLE_CUBES = 24;

/** Purple cannot be treated. Once it is cured, vaccine must take it off the board. */
export const superbug: Card = {
  requires: 'quarantines',
  excludes: { challenges: ['mutation', 'worldwide-panic'], because: 'each has its own rules for purple' },
  joins: (ruleset) => ({
    ...ruleset,
    bonusCards: BONUS_CARDS.filter((card) => ruleset.colors.includes(colorOf(ruleset, card))),
    colors: [...ruleset.colors, 'purple'],
    extraColors: { purple: PURPLE_CUBES },
    infectionCards: [...ruleset.infectionCards, ...SUPERBUG_CARDS],
    restatedRules: { ...ruleset.restatedRules, 'ending.win': 'superbug.win' },
  }),
  tableState: { factories: bySomeCities(countTo(DOSES)) },
  turnState: { unsupplied: UNSUPPLIED },
  playerState: { doses: countTo(DOSES) },
  formerStations: factoryCities,
  faults: vaccineFaults,

  bonusRule: 'superbug.bonus-cards',
  disease: {
    color: 'purple',
    rule: 'superbug.cure',
    infectedCities: 2,
    canBeStrain: true,
    untreatable: 'superbug.untreatable',
    isBeaten: ({ table }) => isEradicated(table, 'purple'),
    clear(play, seat) {
      const { city, doses } = playerAt(play.table, seat);
      if (doses) vaccinate(play, seat, city, 'medic');
    },
  },
  actions: VACCINE_ACTIONS,
  amends: { process: (rule) => ({ ...rule, fields: { ...rule.fields, purple: 'sample-dish?' } }) },
  interruption: supplyChoice,

  onSetup(play) {
    const { table, rules } = play;
    for (const city of purpleSetupCities(play)) {
      moveCubes(play, city, colorOf(rules, city), -1);
      moveCubes(play, city, 'purple', 1);
    }
    const [onDeck, onDiscard] = SUPERBUG_CARDS;
    table.infectionDiscard = [...table.infectionDiscard.filter(rules.isCity), onDiscard];
    putOnTop(play, [onDeck]);
  },
  afterInfection(play, city, { color, cause }, strike) {
    if (color !== 'purple') spreadPurple(play, city, cause, strike);
  },
  onCure(play, color) {
    if (color === 'purple') buildFactory(play);
  },
  onTurnEnd: supplyFactories,

  messages: {
    'no-factory': ({ city }, { name }) => `${name(city)} has no vaccine factory`,
    'factory-exists': ({ city }, { name }) => `${name(city)} already has a vaccine factory`,
    'no-factory-left': ({ count }) => `All ${count} vaccine factories are built`,
    'too-few-doses': ({ city, count }, { name }) =>
      `The factory in ${name(city)} has ${count > 0 ? `only ${some(count, 'dose')}` : 'no doses'}`,
    'no-dose': (who, { The }) => `${The(who)} has no dose of vaccine`,
    'must-supply-factory': (who, { The }) => `${The(who)} must first choose which factories gain a dose`,
    'no-supply-due': () => 'No factories are waiting for the last doses',
    'factory-not-waiting': ({ city }, { name }) => `${name(city)} has no factory that is waiting for a dose`,
  },
};
