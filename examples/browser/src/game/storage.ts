// A browser may refuse storage altogether, as in some private windows. The game then goes on unsaved.
const PREFIX = 'pandemic-rules.';

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Returns whether it was stored. */
export function store(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** Hears what other tabs store under a key. Returns the function that stops it. */
export function watchStored(key: string, hear: (value: string) => void): () => void {
  const listen = (event: StorageEvent): void => {
    if (event.key === PREFIX + key && event.newValue !== null) hear(event.newValue);
  };
  addEventListener('storage', listen);
  return () => removeEventListener('storage', listen);
}
