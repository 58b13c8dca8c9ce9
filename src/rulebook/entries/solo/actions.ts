import type { Entries } from '../../entry.js';
import { cdcToAct, characterize, UNTIED_RED, withLab } from '../../examples/lab.js';
import { FIVE_BLACK, FOUR_BLACK, LAB_ONLY, MUTATION } from '../../examples/scenes.js';
import { assign, go, play, refuse, restsAt, see } from '../../examples/steps.js';

export const CDC_ACTIONS = {
  'cdc.move': {
    title: 'CDC: moving the pawn',
    text: 'The pawn Drives, or takes a Direct, Charter or Shuttle Flight, and the CDC’s hand pays. That no role changes these moves or their cost, and that the pawn’s powers of arrival work, are rulings.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['cdc.turn'],
    examples: [
      {
        title: 'The CDC’s card pays, even for the Troubleshooter',
        position: cdcToAct({ role: 'troubleshooter', hand: ['lima'] }, 'paris'),
        steps: [
          refuse({ type: 'cdc-move', by: 'direct-flight', to: 'lima' }, 'cdc-lacks-card', 'cdc.move'),
          play({ type: 'cdc-move', by: 'direct-flight', to: 'paris' }),
          see({ players: { 0: { city: 'paris' } }, cdc: { hand: [] }, playerDiscard: ['paris'] }),
        ],
      },
      {
        title: 'It drives the Pilot',
        position: cdcToAct({ role: 'pilot' }),
        steps: [play({ type: 'cdc-move', by: 'drive', to: 'miami' })],
      },
      {
        title: 'The Containment Specialist takes a cube on arriving',
        position: {
          ...cdcToAct({ role: 'containment-specialist' }, 'atlanta'),
          cubes: { lima: { yellow: 2 } },
        },
        steps: [
          play({ type: 'cdc-move', by: 'charter-flight', to: 'lima' }),
          see({ cubes: { lima: { yellow: 1 } } }),
        ],
      },
    ],
  },
  'cdc.reassign': {
    title: 'CDC: changing the role',
    text: 'With the pawn at a research station, the player changes to an unused role, and the old one leaves the game. That the change otherwise works as New Assignment does is a ruling.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['event.new-assignment.details'],
    examples: [
      {
        title: 'The old role cannot come back',
        position: cdcToAct({ hand: ['new-assignment'] }),
        steps: [
          play({ type: 'cdc-reassign', role: 'generalist' }, { type: 'role-retired', role: 'scientist' }),
          see({ turn: { actionsLeft: 5 } }),
          refuse(assign(0, 'scientist'), 'role-out-of-game', 'event.new-assignment'),
        ],
      },
      {
        title: 'It needs a station',
        position: cdcToAct({ city: 'miami' }),
        steps: [refuse({ type: 'cdc-reassign', role: 'medic' }, 'no-station', 'cdc.reassign')],
      },
    ],
  },
  'cdc.exchange': {
    title: 'CDC: exchanging cards',
    text: 'With the pawn at a research station, one city card passes each way between the player and the CDC. The player’s must be of the color of the pawn’s city. That is unconfirmed: one account asks it of the CDC’s card instead.',
    rulesets: LAB_ONLY,
    basis: 'unconfirmed',
    related: ['cdc.hand'],
    examples: [
      {
        title: 'In Atlanta the player gives a blue card, for any other',
        position: cdcToAct({ hand: ['paris', 'lima'] }, 'tokyo'),
        steps: [
          refuse({ type: 'cdc-exchange', give: 'lima', take: 'tokyo' }, 'colors-differ', 'cdc.exchange'),
          play({ type: 'cdc-exchange', give: 'paris', take: 'tokyo' }, { type: 'cards-exchanged' }),
          see({ players: { 0: { hand: ['lima', 'tokyo'] } }, cdc: { hand: ['paris'] } }),
        ],
      },
    ],
  },
  'cdc.draw': {
    title: 'CDC: drawing a card',
    text: 'The CDC draws one player card. An epidemic or a mutation event resolves as usual. That the deck must have a card is a ruling.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['cdc.hand'],
    examples: [
      {
        title: 'Its epidemic runs in full, and no city is infected afterwards',
        position: { ...cdcToAct({}), nextPlayerCards: ['epidemic'], bottomInfections: ['lima'] },
        steps: [
          play({ type: 'cdc-draw' }),
          restsAt('intensify'),
          go({ type: 'turn-began', number: 2 }),
          see({ cubes: { lima: { yellow: 3 } }, infectionDiscard: [] }),
        ],
      },
      {
        title: 'It cannot draw from an empty deck',
        position: { ...cdcToAct({}), playerDeckSize: 0 },
        steps: [refuse({ type: 'cdc-draw' }, 'player-deck-empty', 'cdc.draw')],
      },
    ],
  },
  'cdc.cure': {
    title: 'CDC: curing',
    text: 'The CDC spends {cureCards, number} city cards of one color from its own hand, and that disease is cured. It needs no station. That no role changes the cost, that cards that change a cure change the CDC’s, and that it can cure purple as a player would, are rulings.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['cdc.lab', 'cure.cards'],
    examples: [
      {
        title: 'It pays five cards, even beside the Scientist and far from a station',
        position: { ...cdcToAct({ city: 'lima' }, ...FIVE_BLACK), cubes: { cairo: { black: 1 } } },
        steps: [
          refuse({ type: 'cdc-cure', color: 'black', cards: FOUR_BLACK }, 'wrong-card-count', 'cure.cards'),
          play({ type: 'cdc-cure', color: 'black', cards: FIVE_BLACK }),
          see({ diseases: { black: 'cured' }, cdc: { hand: [] } }),
        ],
      },
      {
        title: 'With Sequencing Breakthrough it cures purple with four',
        position: {
          ...cdcToAct({ hand: ['sequencing-breakthrough'] }, ...FOUR_BLACK),
          ...MUTATION,
          cubes: { delhi: { purple: 1 } },
        },
        steps: [
          play({ type: 'sequencing-breakthrough' }),
          play({ type: 'cdc-cure', color: 'purple', cards: FOUR_BLACK }),
        ],
      },
    ],
  },
  'cdc.lab': {
    title: 'The CDC in the lab',
    text: 'In the Lab challenge the CDC has one lab action in place of its cure, which is unconfirmed. That it needs no station, that its hand pays, and that a Government Grant from its hand gives it the free lab action, are rulings.',
    rulesets: LAB_ONLY,
    basis: 'unconfirmed',
    related: ['lab.actions', 'lab.free-action'],
    examples: [
      {
        title: 'It ties a line from anywhere, and cannot cure',
        position: { ...cdcToAct({ city: 'lima' }, ...FIVE_BLACK, 'tokyo'), ...withLab(UNTIED_RED) },
        steps: [
          refuse({ type: 'cdc-cure', color: 'black', cards: FIVE_BLACK }, 'cdc-cannot-cure', 'cdc.lab'),
          play(characterize('upper', 'red', 'tokyo'), { type: 'line-tied', cdc: true }),
          restsAt('action'),
        ],
      },
      {
        title: 'Its Government Grant gives it the free action',
        position: { ...cdcToAct({}, 'government-grant', 'tokyo'), ...withLab(UNTIED_RED) },
        steps: [
          play({ type: 'government-grant', city: 'paris' }),
          play(characterize('upper', 'red', 'tokyo')),
          see({ decision: { kind: 'cdc', player: 0 } }),
        ],
      },
    ],
  },
} satisfies Entries;
