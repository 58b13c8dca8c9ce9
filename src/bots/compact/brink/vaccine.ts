// Rapid Vaccine Deployment, whose move names up to five cities.
import { sum } from '../../../model/collections.js';
import { infectedCities } from '../facts.js';
import type { Model } from '../model.js';
import { Kind, type Move, moveOf, Shift } from '../move.js';
import type { MoveList } from '../move-list.js';
import { ascending, choose, EventCard, Missing } from '../numbers.js';

export const MOST_VACCINES = 5;

/** Numbers a list that names a city once for each cube, in the combinatorial number system. An empty place is 0. */
export function vaccineMove(cities: readonly number[]): Move {
  const empty = MOST_VACCINES - cities.length;
  const digits = [...cities]
    .sort(ascending)
    .map((city, index) => choose(city + 1 + empty + index, empty + index + 1));
  return moveOf(Kind.RapidVaccineDeployment, sum(digits));
}

export function vaccinatedCities(move: Move): number[] {
  const cities = [];
  for (let place = MOST_VACCINES, rest = move >> Shift.First; rest > 0; place--) {
    let city = 0;
    while (choose(city + place + 1, place) <= rest) city++;
    rest -= choose(city + place, place);
    cities.push(city);
  }
  return cities;
}

/** Lists the sets of five cubes, then those of four and so on, until the list has `most` moves. */
export function listVaccinations(model: Model, list: MoveList, most: number): void {
  const color = model.expansion.justCured;
  if (color === Missing.None || !model.hasEvent(EventCard.RapidVaccineDeployment)) return;
  const { board } = model.game;
  const infected = infectedCities(model, color);
  let room = most - list.flatten();
  const extend = (chosen: readonly number[], from: number, size: number): void => {
    const lone = chosen.filter((city) => !chosen.some((other) => board.drives(city, other) === 1));
    if (chosen.length === size) {
      if (lone.length > 0 && chosen[0] !== chosen.at(-1)) return;
      room--;
      return list.add(vaccineMove(chosen));
    }
    for (let index = from; index < infected.length && room > 0; index++) {
      const city = infected[index]!;
      // Cities come in order, so one whose neighbors have all been passed over can never be linked.
      if (lone.some((each) => each !== city && board.neighbors[each]!.every((next) => next < city))) return;
      const taken = chosen.filter((other) => other === city).length;
      if (taken < model.cubes(city, color)) extend([...chosen, city], index, size);
    }
  };
  for (let size = MOST_VACCINES; size > 0; size--) extend([], 0, size);
}
