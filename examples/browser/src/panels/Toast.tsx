import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { Tool } from '../ui/Tool';

/** Says why something did not happen.  */
export function Toast(): ReactNode {
  const { notice, send } = useGame();
  const { language, labels } = useWords();
  if (!notice) return null;
  return (
    <div className="toast" role="alert">
      <p>
        {notice.kind === 'refusal' ? language.refusal(notice.refusal) : labels[notice.kind]}
        {'detail' in notice && (
          <small lang="en" dir="ltr">
            {notice.detail}
          </small>
        )}
      </p>
      {notice.kind === 'undoReveals' && (
        <button
          type="button"
          className="option"
          autoFocus
          onClick={() => send({ type: 'undo', pastReveal: true })}
        >
          {labels.undoAnyway}
        </button>
      )}
      <Tool icon={X} label={labels.close} onClick={() => send({ type: 'set', to: { notice: null } })} />
    </div>
  );
}
