import { Bot, Lightbulb, Menu, Pause, Percent, Redo2, Undo2 } from 'lucide-react';
import { canRedo } from 'pandemic-rules';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { Tool } from '../ui/Tool';
import { useShortcuts } from '../ui/use-shortcuts';

interface Props {
  showOdds: boolean;
  onOdds(): void;
  onMenu(): void;
}

export function Toolbar({ showOdds, onOdds, onMenu }: Props): ReactNode {
  const { history, state, hinting, autoplay, send } = useGame();
  const { labels } = useWords();
  const over = state.outcome !== null;
  const undo = (): void => send({ type: 'undo' });
  const redo = (): void => send({ type: 'redo' });
  const hint = (): void => send({ type: 'set', to: { hinting: !hinting && !over, autoplay: false } });
  const toggleAutoplay = (): void =>
    send({ type: 'set', to: { autoplay: !autoplay, hinting: false, choosing: null, notice: null } });
  useShortcuts({
    'mod+z': undo,
    'mod+y': redo,
    'mod+shift+z': redo,
    h: hint,
    o: onOdds,
    escape: () => send({ type: 'set', to: { choosing: null, notice: null, autoplay: false } }),
  });
  return (
    <div className="toolbar">
      <span className="steps">
        <Tool icon={Undo2} label={labels.undo} disabled={history.past.length === 0} onClick={undo} />
        <Tool icon={Redo2} label={labels.redo} disabled={!canRedo(history)} onClick={redo} />
      </span>
      <Tool
        worded
        icon={Lightbulb}
        label={labels.hint}
        aria-pressed={hinting}
        disabled={over}
        onClick={hint}
      />
      <Tool
        worded
        icon={autoplay ? Pause : Bot}
        label={labels.autoplay}
        aria-pressed={autoplay}
        disabled={over}
        onClick={toggleAutoplay}
      />
      <Tool worded icon={Percent} label={labels.odds} aria-pressed={showOdds} onClick={onOdds} />
      <Tool icon={Menu} label={labels.menu} onClick={onMenu} />
    </div>
  );
}
