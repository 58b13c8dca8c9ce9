// Draws the first infections, and the end of each example whose point lies in how its cities are linked.
import { distance, type City, type Effect } from 'pandemic-rules';
import { toSvg } from 'pandemic-rules/diagram';
import type { Game } from '../words.js';
import { effectsOf, refusalsOf, type AnyState, type Replay } from './replay.js';

type AnyCity = City<Game>;

export interface Picture {
  readonly svg: string;
  readonly caption: string;
}

/** Two cities need no picture, and cities further apart than this many links are two stories. */
const FEWEST_CITIES = 3;
const WIDEST = 4;

/** The cities that an effect joins: a cube's source and its city, or a shield's pawn and the city it spared. */
function joinedBy(effect: Effect<Game>, { players }: AnyState): AnyCity[] {
  if (effect.type === 'cube-placed' && effect.source !== effect.city) return [effect.source, effect.city];
  if (effect.type !== 'cube-prevented' || effect.player === null) return [];
  const pawn = players[effect.player]?.city;
  return pawn && pawn !== effect.city ? [pawn, effect.city] : [];
}

function belongTogether(cities: readonly AnyCity[], state: AnyState): boolean {
  const distances = cities.map((city) => cities.map((other) => distance(state, city, other)));
  return (
    cities.length >= FEWEST_CITIES && distances.every((row) => row.includes(1) && Math.max(...row) <= WIDEST)
  );
}

export function pictureOf(replay: Replay): Picture | null {
  const { example, end } = replay;
  if ('options' in example && example.steps.some((each) => 'facts' in each && each.facts.revealedCubes))
    return { svg: toSvg(end, { title: example.title }), caption: 'The table after the deal.' };
  const effects = effectsOf(replay);
  const unlinked = refusalsOf(replay).flatMap(({ code, params }) =>
    code === 'not-linked' ? [params.from, params.to] : [],
  );
  const vaccinated = effects.flatMap((effect) =>
    effect.type === 'cubes-removed' && effect.by === 'rapid-vaccine-deployment' ? effect.city : [],
  );
  const joined = [...unlinked, ...vaccinated, ...effects.flatMap((effect) => joinedBy(effect, end))];
  if (joined.length === 0) return null;
  const touched = effects.flatMap((effect) => {
    if (effect.type === 'pawn-moved' && effect.by === 'drive') return [effect.from, effect.to];
    return effect.type === 'outbreak' || (effect.type === 'cube-prevented' && effect.player !== null)
      ? effect.city
      : [];
  });
  const highlight = [
    ...new Set(effects.flatMap((effect) => (effect.type === 'outbreak' ? effect.city : []))),
  ];
  const crop = [...new Set([...joined, ...touched])];
  if (!belongTogether(crop, end)) return null;
  return {
    svg: toSvg(end, { title: example.title, crop, highlight, status: false, players: false }),
    caption: `The board at the end${highlight.length > 0 ? `, with a ring around each city that broke out` : ''}.`,
  };
}
