// The first step of the picker, laid out for the prompt. Moves are left to the map.
import { decision } from 'pandemic-rules';
import { useEffect, useRef, type ReactNode } from 'react';
import { useGame } from '../game/context';
import type { Action } from '../game/types';
import { useWords } from '../labels/words';
import { Option } from '../ui/Tool';
import { ActionIcon } from './ActionButton';
import { Picker } from './Picker';
import type { Trail } from './trail';

/** These keep their place during a turn even when closed, so that a click can say why. */
const STAPLES: unknown[] = [
  'treat',
  'build-station',
  'share-knowledge',
  'discover-cure',
  'characterize',
  'process',
  'test',
];

export function Answers(): ReactNode {
  const { state, legal, types, trail, play, pick, send } = useGame();
  const { labels, ruleset, name, describe, isEvent } = useWords();
  const open = types.filter(({ refusal }) => !refusal);
  const acting = decision(state).kind === 'action';
  const onMap: unknown[] = legal.flatMap((action) =>
    'to' in action && action.to in ruleset.board ? action.type : [],
  );
  const deeds = types.filter(({ value, refusal }) =>
    refusal
      ? acting && STAPLES.includes(value)
      : !isEvent(value) && !onMap.includes(value) && value !== 'continue',
  );
  const rank = ({ value }: Trail[number]): number => Number(value === 'pass');
  // When the game cannot go on without one type of action, that needs no button.
  const canGoOn = open.some(({ value }) => value === 'pass' || value === 'continue');
  const due = !canGoOn && deeds.length === 1 ? deeds[0] : undefined;
  const role = state.players[state.turn.player]?.role;
  const onTrail = (trail: Trail): void => send({ type: 'set', to: { trail } });
  const picker = (
    <Picker
      table={state}
      start={due?.next ?? {}}
      type={due?.value as Action['type']}
      trail={trail}
      onTrail={onTrail}
      onAction={play}
    />
  );
  const button = (option: Trail[number]): ReactNode => {
    const type = String(option.value);
    return (
      <Option
        key={type}
        kind={option.refusal ? 'closed' : type}
        // Each disease has its own reason not to be cured, and the picker lists them all.
        onClick={() => (type === 'discover-cure' ? onTrail([option]) : pick(option))}
      >
        <ActionIcon type={type} />
        {isEvent(type) ? labels.playEvent(name(type)) : name(type)}
      </Option>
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
      {due ? (
        picker
      ) : (
        <div className="turn-actions">{deeds.toSorted((a, b) => rank(a) - rank(b)).map(button)}</div>
      )}
      {open.some(({ value }) => value === 'pass') && <p className="aside">{labels.clickCity}</p>}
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
