import { choices, type ActionType, type GameId } from 'pandemic-rules';
import { optionText, partText } from 'pandemic-rules/text';
import type { ReactNode } from 'react';
import type { Action, Table } from '../game/types';
import { useWords } from '../labels/words';
import { Option } from '../ui/Tool';
import { ActionButton, OptionButton } from './ActionButton';
import { Closed } from './Closed';
import { ahead, optionsOf, type Start, type Trail } from './trail';

interface Props {
  table: Table;
  /** Where an empty trail starts. */
  start: Start;
  /** The type of action, if `start` has settled it. */
  type?: ActionType<GameId>;
  trail: Trail;
  onTrail(trail: Trail): void;
  onAction(action: Action): void;
}

/** Up to this many options are spelt out as the actions that they would complete. */
const FEW = 6;

/** Builds any action of any game, a part at a time. It knows no card and no rule. */
export function Picker({ table, start, type: given, trail, onTrail, onAction }: Props): ReactNode {
  const { language, labels } = useWords();
  const last = trail.at(-1);
  const step = last ? ahead(table, last.next) : { ...choices(table, start), skipped: [] };
  const picked = [...trail, ...step.skipped.filter(({ part }) => part !== 'cards')];
  const type = (picked.find(({ part }) => part === 'type')?.value as Props['type']) ?? given;
  const options = optionsOf(step);
  const open = options.filter(({ refusal }) => !refusal);
  const part = step.done ? 'type' : step.part;
  const spelt = part === 'type' || (open.length <= FEW && !['cards', 'order', 'cubes'].includes(part));
  const pick = (option: Trail[number]): void => {
    const next = ahead(table, option.next);
    if (next.done) onAction(next.action);
    else onTrail([...trail, option]);
  };
  return (
    <div className="picker stack" data-part={part}>
      {last && (
        <p className="aside">
          {picked.map(({ part, value }) => optionText(table, part, value, language, type)).join(' › ')}
        </p>
      )}
      {part !== 'type' && <h3>{partText(part, language, type)}</h3>}
      {step.done && <ActionButton primary table={table} action={step.action} onClick={onAction} />}
      <div className={spelt ? 'stack' : 'card-grid'}>
        {open.map((option) => {
          const [key, next] = [JSON.stringify(option.value), spelt && ahead(table, option.next)];
          if (next && next.done)
            return (
              <ActionButton
                key={key}
                table={table}
                action={next.action}
                onClick={onAction}
                data-value={key}
              />
            );
          return (
            <OptionButton
              key={key}
              table={table}
              option={option}
              words={optionText(table, part, option.value, language, type)}
              onClick={() => pick(option)}
              data-value={key}
            />
          );
        })}
      </div>
      <Closed table={table} options={options} />
      {last && (
        <Option kind="quiet" onClick={() => onTrail(trail.slice(0, -1))}>
          {labels.back}
        </Option>
      )}
    </div>
  );
}
