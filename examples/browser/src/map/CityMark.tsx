import { Factory, Shield } from 'lucide-react';
import { cityOf, cubesAt, rulesetOf } from 'pandemic-rules';
import type { ReactNode, SVGProps } from 'react';
import { useGame } from '../game/context';
import type { Cue } from '../game/cues';
import type { City } from '../game/types';
import { useWords } from '../labels/words';
import { DiseaseShape } from '../ui/Disease';
import { Cubes } from './Cubes';
import { placeOf, translate } from './geometry';
import { Name } from './Name';

interface Props extends SVGProps<SVGGElement> {
  city: City;
  /** Why it is ringed: it can be reached or chosen, or the hint points at it. */
  ring: 'open' | 'hinted' | undefined;
  odds: number | undefined;
  cues: Cue[];
}

/** Odds below this are drawn faintly, so that the real threats stand out. */
const LONG_SHOT = 0.15;

/** One city, with its name, station, cubes, badges and odds: a button that reads all of them out. */
export function CityMark({ city, ring, odds, cues, ...button }: Props): ReactNode {
  const { state } = useGame();
  const { language, labels, name, number, percent } = useWords();
  const { color } = cityOf(state, city);
  const station = state.stations.includes(city);
  const heaps = rulesetOf(state)
    .colors.map((color) => ({ color, count: cubesAt(state, city, color) }))
    .filter(({ count }) => count > 0);
  const badges = [
    { label: labels.marker, Icon: Shield, count: state.quarantines?.[city] },
    { label: labels.factory, Icon: Factory, count: state.factories?.[city] },
  ].flatMap(({ count, ...badge }) => (count === undefined ? [] : { ...badge, count: number(count) }));
  const left = (place: number): string => `translate(${-(station ? 36 : 29) - 38 * place})`;
  const facts = [
    name(city),
    ...heaps.map((heap) => `${language.name(heap.color)} ${number(heap.count)}`),
    ...(station ? [labels.station] : []),
    ...badges.map(({ label, count }) => `${label} ${count}`),
    ...state.players.filter((player) => player.city === city).map(({ role }) => language.name(role)),
    ...(odds ? [`${labels.odds} ${percent(odds)}`] : []),
  ];
  return (
    <g
      {...button}
      role="button"
      aria-label={facts.join(', ')}
      aria-haspopup="dialog"
      data-city={city}
      className={`city ${ring ?? ''}`}
      style={{ transform: `${translate(placeOf(state, city))} scale(1.1)` }}
    >
      <circle className="reach" r={36} />
      <circle className="ring" r={station ? 20 : 14} />
      {station && <path className="station" d="M0-19L16-5H12V11H-12V-5H-16Z" />}
      <DiseaseShape color={color} transform={station ? 'translate(0 1) scale(0.65)' : 'scale(0.75)'} />
      <Name text={name(city)} />
      <g transform={station ? 'translate(6)' : undefined}>
        <Cubes city={city} heaps={heaps} cues={cues} />
      </g>
      {badges.map(({ label, Icon, count }, place) => (
        <g key={label} className="badge" transform={left(place)}>
          <rect x={-18} y={-10} width={36} height={20} rx={4} />
          <Icon x={-16} y={-7.5} size={15} strokeWidth={2.5} />
          <text x={8} y={5}>
            {count}
          </text>
        </g>
      ))}
      {!!odds && (
        <g className={odds < LONG_SHOT ? 'odds slim' : 'odds'} transform={left(badges.length)}>
          <rect x={-18} y={-8.5} width={36} height={17} rx={8.5} />
          <text y={4}>{percent(odds)}</text>
        </g>
      )}
    </g>
  );
}
