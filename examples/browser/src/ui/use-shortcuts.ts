import { useEffect, useEffectEvent } from 'react';

/** Calls the handler for a key, such as `h` or `mod+z`, unless a dialog has the keyboard. */
export function useShortcuts(handlers: Record<string, () => void>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || document.querySelector('dialog[open]')) return;
    // On a Persian or Japanese layout the key's place stands in for its letter.
    const key = /^[a-z]+$/i.test(event.key) ? event.key : event.code.replace('Key', '');
    const chord = `${event.ctrlKey || event.metaKey ? 'mod+' : ''}${event.shiftKey ? 'shift+' : ''}`;
    const handler = handlers[chord + key.toLowerCase()];
    if (!handler) return;
    event.preventDefault();
    handler();
  });
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}
