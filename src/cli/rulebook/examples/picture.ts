// Draws the first infections, and each example whose point lies in the lab or in how its cities are linked.
import { distance, type City, type Effect, type RulesetId } from 'pandemic-rules';
import { toSvg, type DiagramOptions } from 'pandemic-rules/diagram';
import type { Language } from 'pandemic-rules/text';
import { effectsOf, refusalsOf, type AnyState, type Replay } from './replay.js';

type AnyCity = City<RulesetId>;

export interface Picture {
  readonly moment: 'before' | 'after';
  readonly svg: string;
}

/** Two cities need no picture, and cities further apart than this many links are two stories. */
const FEWEST_CITIES = 3;
const WIDEST = 4;

/** The cities that an effect is about, and those whose link to them explains it. */
function citiesOf(effect: Effect<RulesetId>, { players }: AnyState): AnyCity[] {
  switch (effect.type) {
    case 'cube-placed':
      return effect.source === effect.city ? [] : [effect.source, effect.city];
    case 'cube-prevented':
      if (effect.by === 'eradicated') return [];
      return effect.player === null ? [effect.city] : [players[effect.player]!.city, effect.city];
    case 'pawn-moved':
      return effect.by === 'drive' ? [effect.from, effect.to] : [];
    case 'cubes-removed':
    case 'outbreak':
      return [effect.city];
    default:
      return [];
  }
}

function belongTogether(cities: readonly AnyCity[], state: AnyState): boolean {
  const distances = cities.map((city) => cities.map((other) => distance(state, city, other)));
  return (
    cities.length >= FEWEST_CITIES && distances.every((row) => row.includes(1) && Math.max(...row) <= WIDEST)
  );
}

/** What an example's pictures show, if it needs any. A ring marks each city that breaks out. */
function subjectOf(replay: Replay): DiagramOptions<RulesetId> | undefined {
  const effects = effectsOf(replay);
  if (effects.some(({ type }) => type === 'lab-cubes-moved')) return { map: false };
  const unlinked = refusalsOf(replay).flatMap(({ code, params }) =>
    code === 'not-linked' ? ([params.from, params.to] as AnyCity[]) : [],
  );
  const crop = [...new Set([...unlinked, ...effects.flatMap((effect) => citiesOf(effect, replay.end))])];
  const highlight = [
    ...new Set(effects.flatMap((effect) => (effect.type === 'outbreak' ? effect.city : []))),
  ];
  return belongTogether(crop, replay.end) ? { crop, highlight, lab: false } : undefined;
}

/** The table after a deal, or a part of it before and after, in one frame. */
export function picturesOf(replay: Replay, language: Language): Picture[] {
  const { example, start, end } = replay;
  const { title } = example;
  if ('options' in example && example.steps.some((step) => 'facts' in step && step.facts.revealedCubes))
    return [{ moment: 'after', svg: toSvg(end, { title, language }) }];
  const subject = subjectOf(replay);
  if (!subject) return [];
  const options = { ...subject, title, language, status: false, players: false, alongside: [start, end] };
  return [
    { moment: 'before', svg: toSvg(start, options) },
    { moment: 'after', svg: toSvg(end, options) },
  ];
}
