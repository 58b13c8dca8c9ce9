import { X } from 'lucide-react';
import { conflictText } from 'pandemic-rules/text';
import { useEffect, useRef, type ReactNode } from 'react';
import { useShell } from '../game/context';
import { useWords } from '../labels/words';
import { Option, Tool } from '../ui/Tool';

const SECONDS_SHOWN = 10;

/** Says why something did not happen. It goes by itself, unless it asks a question or its details are open. */
export function Toast(): ReactNode {
  const { notice, send } = useShell();
  const { language, labels } = useWords();
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (!notice || notice.kind === 'undoReveals') return;
    const hide = (): unknown => details.current?.open || send({ type: 'set', to: { notice: null } });
    const timer = setTimeout(hide, SECONDS_SHOWN * 1000);
    return () => clearTimeout(timer);
  }, [notice, send]);
  if (!notice) return null;
  return (
    <div className="toast" role="alert">
      <div>
        <p>
          {notice.kind === 'refusal'
            ? language.refusal(notice.refusal)
            : notice.kind === 'conflict'
              ? conflictText(notice.conflict, language)
              : labels[notice.kind]}
        </p>
        {'detail' in notice && notice.detail && (
          <details ref={details}>
            <summary>{labels.details}</summary>
            <small lang="en" dir="ltr">
              {notice.detail}
            </small>
          </details>
        )}
      </div>
      {notice.kind === 'undoReveals' && (
        <Option autoFocus onClick={() => send({ type: 'undo', pastReveal: true })}>
          {labels.undoAnyway}
        </Option>
      )}
      <Tool icon={X} label={labels.close} onClick={() => send({ type: 'set', to: { notice: null } })} />
    </div>
  );
}
