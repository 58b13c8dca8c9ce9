import { Minus, Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { useWords } from '../labels/words';
import type { OneOf } from './Segments';
import { Tool } from './Tool';

export function Select<T>({ label, choices, value, name, onChange }: OneOf<T>): ReactNode {
  return (
    <label className="row">
      <span aria-hidden>{label}</span>
      <select
        aria-label={label}
        value={String(value)}
        onChange={({ target }) => onChange(choices[target.selectedIndex] as T)}
      >
        {choices.map((choice) => (
          <option key={String(choice)} value={String(choice)}>
            {name(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface Count {
  label: string;
  value: number;
  most?: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, most, onChange }: Count): ReactNode {
  const { number } = useWords();
  return (
    <div className="row">
      <span>{label}</span>
      <Tool icon={Minus} label={`${label} −1`} disabled={value === 0} onClick={() => onChange(value - 1)} />
      <output>{number(value)}</output>
      <Tool icon={Plus} label={`${label} +1`} disabled={value === most} onClick={() => onChange(value + 1)} />
    </div>
  );
}

export function Check({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" {...input} />
      {children}
    </label>
  );
}
