import { useId, type ReactNode } from 'react';

export interface OneOf<T> {
  label: string;
  choices: readonly T[];
  value: T;
  name(choice: NoInfer<T>): string;
  onChange(choice: NoInfer<T>): void;
}

/** A row of radio buttons. */
export function Segments<T extends string | number>({
  label,
  choices,
  value,
  name,
  onChange,
}: OneOf<T>): ReactNode {
  const group = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      <div className="segments">
        {choices.map((choice) => (
          <label key={choice}>
            <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
            {name(choice)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
