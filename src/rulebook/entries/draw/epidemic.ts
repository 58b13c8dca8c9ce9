import type { Entries } from '../../entry.js';
import { BOTH, drawing, hotZone, team } from '../../examples/scenes.js';
import { go, play, refuse, restsAt, see } from '../../examples/steps.js';

export const EPIDEMIC = {
  'draw.together': {
    title: 'Cards are drawn together',
    text: 'After their actions the player draws {cardsPerDraw, plural, one {# player card} other {# player cards}} at once. A city or event card is therefore in hand before an epidemic drawn with it resolves.',
    keywords: 'how many player cards to draw, one at a time, skip drawing, must draw',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['ending.player-deck', 'hand.after-draw'],
    examples: [
      {
        title: 'The card under an epidemic is in hand while the epidemic resolves',
        position: { players: team(), ...drawing('epidemic', 'essen'), bottomInfections: ['osaka'] },
        steps: [
          go(
            { type: 'card-drawn', card: 'epidemic' },
            { type: 'card-drawn', card: 'essen' },
            { type: 'epidemic', count: 1 },
          ),
          see({ players: { 0: { hand: ['essen'] } }, decision: { kind: 'intensify', player: 0 } }),
        ],
      },
      {
        title: 'One draw takes both cards',
        position: { ...hotZone(), ...drawing('boston', 'airlift') },
        steps: [go(), see({ players: { 0: { hand: ['boston', 'airlift'] } }, playerDeckSize: 26 })],
      },
    ],
  },
  'epidemic.increase': {
    title: 'Epidemic: Increase',
    text: 'An epidemic first moves the infection rate marker one space on. The new rate already holds for this turn’s infections.',
    keywords: 'when the rate goes up',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['game.infection-rate'],
    examples: [
      {
        title: 'After the third epidemic, that same turn infects three cities',
        position: {
          players: team(),
          ...drawing('epidemic', 'essen'),
          epidemics: 2,
          bottomInfections: ['santiago'],
          nextInfections: ['paris', 'osaka'],
        },
        steps: [
          go({ type: 'epidemic', count: 3, rate: 3 }),
          go(),
          go(),
          go(),
          restsAt('infect'),
          go(),
          see({ infectionDiscard: ['santiago', 'paris', 'osaka'], turn: { player: 1 } }),
        ],
      },
      {
        title: 'Hot Zone’s first epidemic moves the marker, but leaves the rate at 2',
        position: { ...hotZone(), ...drawing('epidemic', 'boston'), bottomInfections: ['seattle'] },
        steps: [see({ infectionRate: 2 }), go(), see({ epidemics: 1, infectionRate: 2 })],
      },
    ],
  },
  'epidemic.infect': {
    title: 'Epidemic: Infect',
    text: 'The city of the bottom infection card is filled to three cubes of its color. If it had any already, it also breaks out, once. Nothing is placed if the color is eradicated or the city is shielded. The card is discarded in every case.',
    keywords: 'resolve an epidemic, already has cubes, empty city, bottom card, how many cubes',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['outbreak.shield', 'eradication.no-cubes'],
    examples: [
      {
        title: 'An epidemic in an infected city fills it to three and breaks out once',
        position: {
          players: team(),
          ...drawing('epidemic', 'essen'),
          cubes: { santiago: { yellow: 1 } },
          bottomInfections: ['santiago'],
        },
        steps: [
          go(
            { type: 'infection-card-drawn', city: 'santiago', from: 'bottom' },
            { type: 'outbreak', city: 'santiago', parent: null, rule: 'outbreak.spread' },
          ),
          see({
            decision: { kind: 'intensify', player: 0 },
            outbreaks: 1,
            cubes: { santiago: { yellow: 3 }, lima: { yellow: 1 } },
            players: { 0: { hand: ['essen'] } },
          }),
        ],
      },
      {
        title: 'A full city breaks out once too, not three times',
        position: {
          players: team(),
          ...drawing('epidemic', 'essen'),
          cubes: { santiago: { yellow: 3 } },
          bottomInfections: ['santiago'],
        },
        steps: [go(), see({ outbreaks: 1, cubes: { santiago: { yellow: 3 }, lima: { yellow: 1 } } })],
      },
      {
        title: 'A city with no cube of its color gets three, and does not break out',
        position: {
          ...hotZone(),
          ...drawing('epidemic', 'boston'),
          cubes: { miami: { blue: 2 } },
          bottomInfections: ['miami'],
        },
        steps: [
          go(),
          see({ outbreaks: 0, cubes: { miami: { yellow: 3, blue: 2 } }, infectionDiscard: ['miami'] }),
        ],
      },
    ],
  },
  'epidemic.intensify': {
    title: 'Epidemic: Intensify',
    text: 'Last, the infection discard, with the card just added, is shuffled on its own and put on top of the infection deck.',
    keywords: 'which cards are shuffled, whole deck, back on top, same cities again',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['event.inside-epidemic'],
    examples: [
      {
        title: 'The discarded cities go back on top, unmixed with the rest',
        position: {
          players: team(),
          ...drawing('epidemic', 'essen'),
          infectionDiscard: ['paris', 'lima'],
          bottomInfections: ['osaka'],
        },
        steps: [
          go(),
          go({ type: 'intensified', count: 3 }),
          see({ infectionDiscard: [], topLayers: [['lima', 'osaka', 'paris']], infectionDeckSize: 48 }),
        ],
      },
      {
        title: 'With an empty discard, the epidemic’s own city is infected next',
        position: { ...hotZone(), ...drawing('epidemic', 'boston'), bottomInfections: ['santo-domingo'] },
        steps: [
          go(),
          go(),
          go({ type: 'infection-card-drawn', city: 'santo-domingo', from: 'top' }),
          see({ outbreaks: 1, cubes: { havana: { yellow: 1 } } }),
        ],
      },
    ],
  },
  'epidemic.double': {
    title: 'Two epidemics',
    text: 'Two epidemics drawn together run in full, one after the other. A resolved epidemic leaves the game, and no card is drawn in its place.',
    keywords:
      'both at once, back to back, in a row, replacement, extra card, where the epidemic card goes afterwards',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['event.timing'],
    examples: [
      {
        title: 'Two epidemics run in full, with an event between them',
        position: {
          players: team({}, { hand: ['airlift'] }),
          ...drawing('epidemic', 'epidemic'),
          bottomInfections: ['santiago', 'osaka'],
        },
        steps: [
          go(),
          refuse({ type: 'airlift', pawn: 0, to: 'lima' }, 'event-inside-epidemic', 'event.inside-epidemic'),
          go(),
          see({ decision: { kind: 'epidemic', player: 0 }, epidemics: 1 }),
          play({ type: 'airlift', pawn: 0, to: 'lima' }),
          go(),
          go(),
          see({
            decision: { kind: 'infect', player: 0 },
            epidemics: 2,
            cubes: { osaka: { red: 3 } },
            players: { 0: { hand: [] } },
          }),
          go(),
          go(),
          see({ outbreaks: 2, infectionDiscard: ['osaka', 'santiago'] }),
        ],
      },
      {
        title: 'Neither epidemic is replaced or discarded',
        position: {
          ...hotZone(),
          ...drawing('epidemic', 'epidemic'),
          bottomInfections: ['seattle', 'boston'],
        },
        steps: [
          go(),
          go(),
          go(),
          go(),
          see({
            players: { 0: { hand: [] } },
            playerDiscard: [],
            playerDeckSize: 28,
            topLayers: [['boston'], ['seattle']],
          }),
        ],
      },
    ],
  },
} satisfies Entries;
