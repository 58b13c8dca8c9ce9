import { useState } from 'react';
import { readStored, store } from '../game/storage';

export interface Setting<T> {
  readonly value: T;
  set(value: T): void;
}

/** One of a few `choices`, remembered between visits. */
export function useSetting<T extends string>(key: string, choices: readonly T[], fallback: T): Setting<T> {
  const [value, setValue] = useState(() => choices.find((choice) => choice === readStored(key)) ?? fallback);
  return {
    value,
    set(next) {
      store(key, next);
      setValue(next);
    },
  };
}
