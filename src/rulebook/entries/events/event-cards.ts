import type { Entries } from '../../rule.js';
import { BASE_ONLY, drawing, HOT_ZONE_ONLY, hotZone, infecting, SIX_STATIONS, team } from '../../examples/scenes.js';
import { go, play, refuse, see } from '../../examples/steps.js';

export const EVENT_CARDS: Entries<'event.airlift' | 'event.government-grant' | 'event.resilient-population'> =
  {
    'event.airlift': {
      title: 'Airlift',
      text: 'Move any one pawn to any other city.',
      rulesets: BASE_ONLY,
      basis: 'rulebook',
      related: ['event.airlift.hot-zone', 'action.consent'],
      examples: [
        {
          title: 'A teammate’s Airlift moves the current player, for no action',
          position: { players: team({}, { hand: ['airlift'] }) },
          steps: [
            play(
              { type: 'airlift', pawn: 0, to: 'sydney' },
              { type: 'pawn-moved', player: 0, from: 'atlanta', to: 'sydney', by: 'airlift' },
            ),
            see({
              players: { 0: { city: 'sydney' }, 1: { city: 'atlanta', hand: [] } },
              turn: { actionsLeft: 4 },
            }),
          ],
        },
      ],
    },
    'event.airlift.hot-zone': {
      title: 'Airlift, in Hot Zone',
      text: 'Hot Zone’s four events are taken to be Airlift, One Quiet Night, Borrowed Time and Remote Treatment. As in Pandemic, Airlift moves any one pawn to any other city.',
      rulesets: HOT_ZONE_ONLY,
      basis: 'unconfirmed',
      related: ['event.airlift'],
      examples: [
        {
          title: 'Airlift carries a teammate across the board',
          position: hotZone({ hand: ['airlift'] }),
          steps: [
            play({ type: 'airlift', pawn: 1, to: 'seattle' }),
            see({ players: { 1: { city: 'seattle' } }, turn: { actionsLeft: 4 } }),
          ],
        },
      ],
    },
    'event.government-grant': {
      title: 'Government Grant',
      text: 'Put a research station in any city that has none. It takes no city card, and no pawn need be there.',
      rulesets: BASE_ONLY,
      basis: 'rulebook',
      examples: [
        {
          title: 'A station goes up far from every pawn, but not in a city that has one',
          position: { players: team({ hand: ['government-grant'] }) },
          steps: [
            refuse({ type: 'government-grant', city: 'atlanta' }, 'station-exists', 'event.government-grant'),
            play({ type: 'government-grant', city: 'sydney' }),
            see({ stations: ['atlanta', 'sydney'], playerDiscard: ['government-grant'] }),
          ],
        },
      ],
    },
    'event.government-grant.move': {
      title: 'Government Grant with six stations out',
      text: 'When all six stations are on the board, and only then, Government Grant moves one of them.',
      rulesets: BASE_ONLY,
      basis: 'ruling',
      related: ['station.limit'],
      examples: [
        {
          title: 'With six out, the grant moves one',
          position: { players: team({ hand: ['government-grant'] }), stations: SIX_STATIONS },
          steps: [
            refuse(
              { type: 'government-grant', city: 'sydney' },
              'must-move-station',
              'event.government-grant.move',
            ),
            play({ type: 'government-grant', city: 'sydney', from: 'paris' }),
            see({ stations: ['atlanta', 'cairo', 'delhi', 'tokyo', 'lagos', 'sydney'] }),
          ],
        },
        {
          title: 'With fewer out, it moves none',
          position: { players: team({ hand: ['government-grant'] }) },
          steps: [
            refuse(
              { type: 'government-grant', city: 'sydney', from: 'atlanta' },
              'stations-remain',
              'event.government-grant.move',
            ),
          ],
        },
      ],
    },
    'event.resilient-population': {
      title: 'Resilient Population',
      text: 'Remove one card in the infection discard from the game. The city keeps its cubes, and outbreaks can still reach it.',
      rulesets: BASE_ONLY,
      basis: 'rulebook',
      examples: [
        {
          title: 'Only a discarded card can be removed, and its city can still gain cubes',
          position: {
            players: team({ hand: ['resilient-population'] }),
            ...infecting('santiago'),
            infectionDiscard: ['lima', 'paris'],
            cubes: { santiago: { yellow: 3 }, lima: { yellow: 1 } },
          },
          steps: [
            refuse(
              { type: 'resilient-population', city: 'santiago' },
              'not-in-infection-discard',
              'event.resilient-population',
            ),
            play(
              { type: 'resilient-population', city: 'lima' },
              { type: 'infection-card-removed', city: 'lima' },
            ),
            see({ infectionDiscard: ['paris'], removed: { infectionCards: ['lima'] } }),
            go(),
            see({ cubes: { lima: { yellow: 2 } } }),
          ],
        },
      ],
    },
    'event.resilient-population.epidemic': {
      title: 'Resilient Population inside an epidemic',
      text: 'Played inside an epidemic, Resilient Population may take that epidemic’s own city. The event may have been drawn together with the epidemic, or be stored.',
      rulesets: BASE_ONLY,
      basis: 'ruling',
      related: ['event.inside-epidemic'],
      examples: [
        {
          title: 'A stored Resilient Population works inside an epidemic, and then is gone',
          position: {
            players: team({}, { role: 'contingency-planner', stored: 'resilient-population' }),
            ...drawing('epidemic', 'essen'),
            bottomInfections: ['osaka'],
          },
          steps: [
            go(),
            play({ type: 'resilient-population', city: 'osaka' }),
            see({
              decision: { kind: 'intensify', player: 0 },
              players: { 1: { stored: null } },
              playerDiscard: [],
            }),
            go(),
            see({ decision: { kind: 'infect', player: 0 }, infectionDeckSize: 47, topLayers: [] }),
          ],
        },
        {
          title: 'Drawn with the epidemic, it takes the epidemic’s card but not its cubes',
          position: {
            players: team(),
            ...drawing('epidemic', 'resilient-population'),
            infectionDiscard: ['paris'],
            bottomInfections: ['osaka'],
          },
          steps: [
            go(),
            play({ type: 'resilient-population', city: 'osaka' }),
            go(),
            see({ topLayers: [['paris']], cubes: { osaka: { red: 3 } } }),
          ],
        },
      ],
    },
  };
