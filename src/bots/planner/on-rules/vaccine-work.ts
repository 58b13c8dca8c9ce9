// About how many actions it still takes to be rid of the superbug.
import { sum } from '../../../model/collections.js';
import { priceOf } from '../../../rules/actions/discover-cure.js';
import { citiesWith } from '../../../rules/board/cubes.js';
import type { Game } from '../../../rules/game.js';
import { isCured, powersOf } from '../../../rules/table.js';
import type { Model } from '../../compact/model.js';
import { ascending, bitOf, countOfBoth, Role, suitOf } from '../../compact/numbers.js';

/** All the work on one city, and what is saved of it by a dose in a factory, and by one that is carried. */
const CITY = 3;
const DOSE_MADE = 0.5;
const DOSE_CARRIED = 1.5;
/** The wait for each dose that one factory has yet to make. */
const WAIT = 0.8;
/** Each action on the way to a station or a city that waits, and the part of that for a player who fetches doses. */
const STEP = 0.4;
const FETCHING = 0.4;
/** The cure, with all that its delay lets spread. Until then a city counts for less, since its card is wanted. */
const CURE = 22;
const CITY_BEFORE_CURE = 1.5;
/** Each card that a hand lacks for the cure. One that must name a city with purple is handed over, or drawn. */
const CARD = 1;
const HANDOVER = 2;
const MEETING_STEP = 0.6;
const DRAW = 6;
/** Any longer walk to a station counts alike. */
const FAR = 4;

export function vaccineWork(game: Game, model: Model): number {
  const { table } = game;
  const { board } = model.game;
  const cities = citiesWith(game, 'purple').map((city) => board.numberOf(city));
  if (!isCured(table, 'purple'))
    return CITY_BEFORE_CURE * cities.length + CURE + wayToCure(game, model, cities);
  if (cities.length === 0) return 0;
  const factories = Object.keys(table.factories!).map((city) => board.numberOf(city));
  const carried = Math.min(cities.length, sum(table.players.map(({ doses }) => doses!)));
  const made = Math.min(cities.length - carried, sum(Object.values(table.factories!)));
  const ways = table.players.map(({ doses }, seat) => {
    const goals = doses ? cities : carried < cities.length ? factories : [];
    const steps = Math.min(...goals.map((goal) => model.distance(model.cityOf(seat), goal)));
    return goals.length === 0 ? 0 : (doses ? 1 : FETCHING) * steps;
  });
  const waiting = (WAIT * (cities.length - carried - made)) / Math.max(1, factories.length);
  return CITY * cities.length - DOSE_CARRIED * carried - DOSE_MADE * made + waiting + STEP * sum(ways);
}

/** The way of the seat that is nearest to the cure: the cards that it lacks, and the walk to a station. */
function wayToCure(game: Game, model: Model, cities: readonly number[]): number {
  const { seats, roles } = model.game;
  const holders = cities.map((city) => roles.findIndex((_, seat) => model.holds(seat, city)));
  const unseen = cities.filter((city) => model.decks.unseen(suitOf(city)) & bitOf(city)).length;
  let least = Infinity;
  for (let seat = 0; seat < seats; seat++) {
    const { count, infected } = priceOf(game, powersOf(game, seat), 'purple');
    const here = model.cityOf(seat);
    const handover = (giver: number, card: number): number =>
      roles[giver] === Role.Researcher
        ? model.distance(here, model.cityOf(giver))
        : model.distance(here, card) + model.distance(model.cityOf(giver), card);
    const draw = DRAW + DRAW / (1 + unseen);
    const costs = holders.map((giver, at) =>
      giver === seat
        ? 0
        : giver < 0
          ? draw
          : Math.min(draw, HANDOVER + MEETING_STEP * handover(giver, cities[at]!)),
    );
    const keys = sum([...costs, ...Array<number>(infected).fill(draw)].sort(ascending).slice(0, infected));
    const others = Math.max(0, count - countOfBoth(model.handWord(seat, 0), model.handWord(seat, 1)));
    const walk = keys + others > 0 ? FAR : Math.min(FAR, model.stations.away[here]!);
    least = Math.min(least, keys + CARD * others + STEP * walk);
  }
  return least;
}
