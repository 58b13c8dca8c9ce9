// Last turns in which a win is near, and a search of every move that tells whether there is one.
import fc from 'fast-check';
import { createPosition, rulesetOf } from 'pandemic-rules';
import { Simulator, stateKey } from 'pandemic-rules/bots';

/** The events that can help within a turn. */
const EVENTS = [
  'airlift',
  'government-grant',
  'borrowed-time',
  'new-assignment',
  're-examined-research',
  'special-orders',
];

const HELPFUL = [...EVENTS, 'mobile-hospital', 'remote-treatment'];

const some = (items, minLength, maxLength) =>
  fc.noBias(fc.shuffledSubarray([...items], { minLength, maxLength }));
const number = (min, max) => fc.noBias(fc.integer({ min, max }));

/** The current player lacks up to two cards of the last cure. Teammates hold some, and stand near their cards. */
export function lastTurns(ruleset, mostEvents, mostActions) {
  const { cities, colors, roles, events, board, maxStations, start, handLimit, cureCards } =
    rulesetOf(ruleset);
  const last = colors.at(-1);
  const wanted = cities.filter((city) => board[city].color === last);
  return fc
    .record({
      team: some(roles, 2, 3),
      cards: some(wanted, 8, 8),
      fares: some(
        cities.filter((city) => !wanted.includes(city)),
        8,
        8,
      ),
      held: some(
        events.filter((event) => EVENTS.includes(event)),
        0,
        mostEvents,
      ),
      stations: some(cities, 1, maxStations),
      lacking: number(0, 2),
      spare: number(0, 3),
      actionsLeft: number(1, mostActions),
      places: fc.array(number(0, 11), { minLength: 5, maxLength: 5 }),
    })
    .map(({ team, cards, fares, held, stations, lacking, spare, actionsLeft, places }) => {
      const own = [
        ...cards.slice(3, 3 + cureCards - Number(team[0] === 'scientist') - lacking),
        ...fares.slice(2, 2 + spare),
      ];
      const hands = [own, [cards[0], cards[1], fares[0]], [cards[2], fares[1]]];
      held.forEach((event, index) => hands[places[3 + (index % 2)] % team.length].push(event));
      const spots = [
        ...cards.slice(0, 3),
        cards[0],
        ...fares.slice(0, 4),
        stations[0],
        start,
        board[cards[0]].neighbors[0],
        board[fares[2]].neighbors[0],
      ];
      return createPosition({
        ruleset,
        players: team.map((role, seat) => ({
          role,
          city: spots[places[seat]],
          hand: hands[seat].slice(-handLimit),
        })),
        diseases: Object.fromEntries(colors.slice(0, -1).map((color) => [color, 'cured'])),
        cubes: {
          [cities.find((city) => !spots.includes(city))]: Object.fromEntries(
            colors.map((color) => [color, 1]),
          ),
        },
        stations: maxStations > 1 ? stations : [start],
        turn: { actionsLeft },
        playerDeckSize: 0,
      });
    });
}

/** The four cures are made, and a few purple cubes are left near the pawns. */
export function purpleTurns(mostEvents, mostActions) {
  const { roles, board } = rulesetOf('on-the-brink');
  const region = ['istanbul', ...board.istanbul.neighbors, 'tehran', 'paris', 'lima'];
  return fc
    .record({
      team: some(roles, 2, 2),
      pawns: some(region, 2, 2),
      infected: some(region, 1, 3),
      cards: some(region, 2, 7),
      held: some(HELPFUL, 0, mostEvents),
      cubes: number(1, 3),
      actionsLeft: number(1, mostActions),
    })
    .map(({ team, pawns, infected, cards, held, cubes, actionsLeft }) =>
      createPosition({
        ruleset: 'on-the-brink',
        challenges: ['mutation'],
        players: team.map((role, seat) => ({
          role,
          city: pawns[seat],
          hand: seat === 0 ? cards.slice(2) : [...cards.slice(0, 2), ...held],
        })),
        diseases: { blue: 'eradicated', yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
        cubes: Object.fromEntries(infected.map((city, index) => [city, { purple: index === 0 ? cubes : 1 }])),
        stations: ['atlanta', 'cairo'],
        turn: { actionsLeft },
        playerDeckSize: 0,
      }),
    );
}

/** The actions that end a turn or show a card. */
const ENDS = ['pass', 'continue', 'forecast'];

/** Tries every sequence of legal actions up to the draw, on the rules alone. Undefined if that takes over `limit`. */
export function canWin(state, limit) {
  const seen = new Set();
  let tried = 0;
  const search = (game) =>
    game.legalActions().some((action) => {
      if (ENDS.includes(action.type) || ++tried > limit) return false;
      const next = game.clone();
      next.apply(action);
      if (next.table.outcome) return next.table.outcome.result === 'won';
      // With no action left, only an event or Mobile Hospital's cube could still win.
      const { turn, players } = next.table;
      const hasEvents = players.some(
        ({ hand, stored }) => stored || hand.some((card) => HELPFUL.includes(card)),
      );
      if (turn.actionsLeft === 0 && !turn.choosingCube && !hasEvents) return false;
      const { size } = seen;
      return seen.add(stateKey(next.table)).size > size && search(next);
    });
  return search(new Simulator(state)) || (tried > limit ? undefined : false);
}
