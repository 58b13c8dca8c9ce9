// Which ends of a turn to race. The network errs alike on ends that are alike, so a varied field has the best
// chance of holding one that it has underrated.
import type { Model } from '../compact/model.js';
import { countOf } from '../compact/numbers.js';
import type { Candidate } from './candidates.js';
import { logOddsOf } from './log-odds.js';

/** The variance of the network's error between two ends, in log-odds, for each thing in which they differ. */
const VARIANCE = { cards: 0.05, pawns: 0.012, cubes: 0.01, stations: 0.012, events: 0.007 };
/** How many standard errors an end is given on top of its prior. */
const OPTIMISM = 1.3;
/** An end whose log-odds are this far below the best one's is not raced. */
const OUTCLASSED = 0.6;

/** The first candidate, which is the best, and then each time the one that promises most beside those picked. */
export function pickField(candidates: readonly Candidate[], size: number): Candidate[] {
  const floor = logOddsOf(candidates[0]!.prior) - OUTCLASSED;
  const rest = candidates
    .map((candidate) => ({ candidate, logOdds: logOddsOf(candidate.prior), variance: Infinity }))
    .filter(({ logOdds }) => logOdds >= floor);
  const promise = ({ logOdds, variance }: (typeof rest)[number]): number =>
    logOdds + OPTIMISM * Math.sqrt(variance);
  const field: Candidate[] = [];
  while (field.length < size && rest.length > 0) {
    const { candidate } = rest.shift()!;
    field.push(candidate);
    for (const other of rest)
      other.variance = Math.min(other.variance, varianceBetween(candidate.end, other.candidate.end));
    rest.sort((a, b) => promise(b) - promise(a));
  }
  return field;
}

function varianceBetween(a: Model, b: Model): number {
  const { roles, board } = a.game;
  const colors = board.ruleset.colors.map((_, color) => color);
  const regions = board.regionSizes.map((_, region) => region);
  const differs = (read: (model: Model) => unknown): boolean => read(a) !== read(b);
  const cards = roles.some((_, seat) =>
    regions.some((color) => differs((model) => countOf(model.hand(seat, color)))),
  );
  const pawns = roles.some((_, seat) => differs((model) => model.cityOf(seat)));
  const cubes = colors.some((color) =>
    regions.some((region) => differs((model) => model.cubeRow(color, region))),
  );
  return (
    VARIANCE.cards * Number(cards) +
    VARIANCE.pawns * Number(pawns) +
    VARIANCE.cubes * Number(cubes) +
    VARIANCE.stations * Number([0, 1].some((word) => differs((model) => model.stationWord(word)))) +
    VARIANCE.events * Number(a.events !== b.events)
  );
}
