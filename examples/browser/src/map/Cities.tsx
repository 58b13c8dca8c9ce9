import { rulesetOf } from 'pandemic-rules';
import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useGame } from '../game/context';
import type { Cue } from '../game/cues';
import type { Action, City } from '../game/types';
import { ahead, optionsOf, targetOf, type Trail } from '../picker/trail';
import { CityMark } from './CityMark';
import { markOf, nextCity } from './navigate';

interface Props {
  hinted: City | undefined;
  odds: Partial<Record<City, number>> | undefined;
  cues: Cue[];
  onPoint(city: City | undefined): void;
}

/** All cities. They are one stop for the Tab key, and the arrow keys move among them. */
export function Cities({ hinted, odds, cues, onPoint }: Props): ReactNode {
  const { state, legal, trail, pick, send } = useGame();
  const [focused, setFocused] = useState<City>();
  const entry = focused ?? state.players[state.turn.player]?.city;
  // While an action is being picked, a city on the map stands for its option.
  const options = useMemo(() => {
    const last = trail.at(-1);
    return last ? optionsOf(ahead(state, last.next)) : [];
  }, [state, trail]);
  const optionsAt = (city: City): Trail =>
    options.filter(({ value }) => (typeof value === 'object' ? value?.city : value) === city);
  const free = legal.filter(isFree).map(targetOf);
  const isOpen = (city: City): boolean =>
    trail.length > 0 ? optionsAt(city).some(({ refusal }) => !refusal) : free.includes(city);
  const choose = (city: City): void => {
    const [option, another] = optionsAt(city);
    if (option && !another) pick(option, trail);
    else send({ type: 'set', to: { city } });
  };
  const onKeyDown = (event: KeyboardEvent, city: City): void => {
    const next = nextCity(state, city, event.key);
    if (next) markOf(next)?.focus();
    else if (event.key === 'Enter' || event.key === ' ') choose(city);
    else return;
    event.preventDefault();
  };
  return rulesetOf(state).cities.map((city) => (
    <CityMark
      key={city}
      city={city}
      ring={city === hinted ? 'hinted' : isOpen(city) ? 'open' : undefined}
      odds={odds?.[city]}
      cues={cues}
      tabIndex={city === entry ? 0 : -1}
      onClick={() => choose(city)}
      onKeyDown={(event) => onKeyDown(event, city)}
      onFocus={() => setFocused(city)}
      onBlur={() => setFocused(undefined)}
      onPointerEnter={() => onPoint(city)}
      onPointerLeave={() => onPoint(undefined)}
    />
  ));
}

/** Only the moves of one's own pawn that cost no card are ringed: a charter flight would ring every city. */
function isFree(action: Action): boolean {
  return (action.type === 'drive' || action.type === 'shuttle-flight') && action.pawn === undefined;
}
