import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useWords } from '../labels/words';
import { Tool } from './Tool';

interface Props {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A modal dialog, open while it is mounted. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const { labels } = useWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[type=submit]')?.focus({ preventScroll: true });
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <header>
        <h2 id={heading}>{title}</h2>
        <Tool icon={X} label={labels.close} onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
