import { useEffect, useRef, type ReactNode } from 'react';
import { useGame } from '../game/context';
import { isEvent } from '../game/moves';
import type { ActionType } from '../game/types';
import { useWords } from '../labels/words';
import { markOf } from '../map/navigate';
import { ActionList } from '../ui/ActionButton';
import { CubePicker, CurePicker } from './Pickers';

/** Asks for the details of one type of action. */
export function Chooser({ type }: { type: ActionType }): ReactNode {
  const { state, send } = useGame();
  const { language, labels } = useWords();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.querySelector('button')?.focus(), []);
  return (
    <div ref={panel} className="stack chooser">
      <h3>{language.name(type)}</h3>
      {isEvent(state, type) && <p className="aside">{language.describe(type, state)}</p>}
      <Details type={type} />
      <button
        type="button"
        className="option quiet"
        onClick={() => send({ type: 'set', to: { choosing: null } })}
      >
        {labels.cancel}
      </button>
    </div>
  );
}

function Details({ type }: { type: ActionType }): ReactNode {
  const { legal } = useGame();
  switch (type) {
    case 'discover-cure':
      return <CurePicker />;
    case 'remote-treatment':
      return <CubePicker />;
    case 'airlift':
    case 'government-grant':
      return <OnTheMap />;
    default:
      return <ActionList actions={legal.filter((action) => action.type === type)} />;
  }
}

/** Hands the keyboard over to the map, where the city's menu offers the action. */
function OnTheMap(): ReactNode {
  const { state } = useGame();
  const { labels } = useWords();
  const here = state.players[state.turn.player]?.city;
  useEffect(() => {
    const timer = setTimeout(() => here && markOf(here)?.focus());
    return () => clearTimeout(timer);
  }, [here]);
  return <p>{labels.pickCity}</p>;
}
