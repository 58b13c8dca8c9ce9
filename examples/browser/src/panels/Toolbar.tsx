import { Menu, Redo2, ScrollText, Undo2 } from 'lucide-react';
import { canRedo, canUndo } from 'pandemic-rules';
import type { ReactNode } from 'react';
import type { Open } from '../App';
import { useShell } from '../game/context';
import { freshSetup } from '../game/session';
import { useWords } from '../labels/words';
import { Tool } from '../ui/Tool';
import { useShortcuts } from '../ui/use-shortcuts';

/** What every screen can do, around the tools of its own. */
export function Toolbar({ open, children }: { open: Open; children?: ReactNode }): ReactNode {
  const { timeline, entering, drawn, send } = useShell();
  const { labels } = useWords();
  const setup = entering !== null && 'options' in entering;
  const undoes =
    entering ||
    drawn.length > 0 ||
    freshSetup(timeline) ||
    canUndo(timeline, { toChoice: true, pastReveal: true });
  const undo = (): void => send({ type: 'undo' });
  const redo = (): void => void (setup || send({ type: 'redo' }));
  useShortcuts({
    'mod+z': undo,
    'mod+y': redo,
    'mod+shift+z': redo,
    escape: () => send({ type: 'set', to: { trail: [], notice: null, autoplay: false } }),
  });
  return (
    <div className="toolbar">
      <span className="steps">
        <Tool icon={Undo2} label={labels.undo} disabled={!undoes} onClick={undo} />
        <Tool icon={Redo2} label={labels.redo} disabled={setup || !canRedo(timeline)} onClick={redo} />
      </span>
      {children}
      {!setup && (
        <Tool
          icon={ScrollText}
          label={labels.log}
          onClick={() => document.querySelector('.log')?.scrollIntoView()}
        />
      )}
      <Tool icon={Menu} label={labels.menu} onClick={() => open('menu')} />
    </div>
  );
}
