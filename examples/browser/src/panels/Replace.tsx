import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { exportGame } from '../game/saves';
import { useWords } from '../labels/words';
import { Dialog } from '../ui/Dialog';

/** Asks before another game takes the place of one that is under way. */
export function Replace(): ReactNode {
  const { chronicle, offered, send } = useGame();
  const { labels } = useWords();
  if (!offered) return null;
  const keep = (): void => send({ type: 'set', to: { offered: null } });
  return (
    <Dialog title={labels.replaceTitle} onClose={keep}>
      <p>{labels.replaceWarning}</p>
      <div className="stack">
        <button type="button" className="option" onClick={() => exportGame(chronicle)}>
          <Download className="icon" />
          {labels.exportGame}
        </button>
        <button type="button" className="option" onClick={() => send({ type: 'load', chronicle: offered })}>
          {labels.replace}
        </button>
        <button type="submit" className="option primary" onClick={keep}>
          {labels.keepPlaying}
        </button>
      </div>
    </Dialog>
  );
}
