// The first step of the picker, laid out for the prompt. Moves are left to the map.
import { useEffect, useRef, type ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { ActionIcon } from './ActionButton';
import { Picker } from './Picker';
import type { Trail } from './trail';

/** These keep their place during a turn even when closed, so that a click can say why. */
const STAPLES: unknown[] = ['treat', 'build-station', 'share-knowledge', 'discover-cure'];

/** What the game cannot go on without, when it is open. */
const DUE: unknown[] = ['discard', 'arrange-forecast', 'resolve-crisis', 'remove-cube'];

export function Answers(): ReactNode {
  const { state, legal, types, trail, play, pick, send } = useGame();
  const { labels, name, describe, isEvent } = useWords();
  const open = types.filter(({ refusal }) => !refusal);
  const due = open.find(({ value }) => DUE.includes(value));
  const acting = open.some(({ value }) => value === 'pass');
  const elsewhere = [...DUE, 'continue', ...legal.flatMap((action) => ('to' in action ? action.type : []))];
  const deeds = types.filter(({ value, refusal }) =>
    refusal ? acting && STAPLES.includes(value) : !isEvent(value) && !elsewhere.includes(value),
  );
  const role = state.players[state.turn.player]?.role;
  const onTrail = (trail: Trail): void => send({ type: 'set', to: { trail } });
  const picker = (
    <Picker table={state} start={due?.next ?? {}} trail={trail} onTrail={onTrail} onAction={play} />
  );
  const button = (option: Trail[number]): ReactNode => {
    const type = String(option.value);
    return (
      <button
        key={type}
        type="button"
        className={option.refusal ? 'option closed' : `option ${type}`}
        // Each disease has its own reason not to be cured, and the picker lists them all.
        onClick={() => (type === 'discover-cure' ? onTrail([option]) : pick(option))}
      >
        <ActionIcon type={type} />
        {isEvent(type) ? labels.playEvent(name(type)) : name(type)}
      </button>
    );
  };

  if (trail[0]) {
    const explained = isEvent(trail[0].value) ? String(trail[0].value) : role;
    return (
      <Focused key={trail.length}>
        {explained && <p className="aside ability">{describe(explained)}</p>}
        {picker}
      </Focused>
    );
  }
  return (
    <>
      {due && picker}
      <div className="turn-actions">{deeds.map(button)}</div>
      {acting && <p className="aside">{labels.clickCity}</p>}
      {acting && role && <p className="aside ability">{describe(role)}</p>}
      <div className="cards events" role="group" aria-label={labels.events}>
        {open.filter(({ value }) => isEvent(value)).map(button)}
      </div>
    </>
  );
}

/** Takes the keyboard, since the button that was pressed is gone. */
function Focused({ children }: { children: ReactNode }): ReactNode {
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    panel.current?.querySelector('button')?.focus({ preventScroll: true });
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={panel} className="stack chooser">
      {children}
    </div>
  );
}
