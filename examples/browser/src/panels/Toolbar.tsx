import { Bot, Lightbulb, Menu, Pause, Percent, Redo2, Undo2, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DialogName } from '../App';
import { canGoBack, isJournal } from '../game/chronicle';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { Tool } from '../ui/Tool';
import { useShortcuts } from '../ui/use-shortcuts';

interface Props {
  showOdds: boolean;
  onOdds(): void;
  open(dialog: DialogName): void;
}

export function Toolbar({ showOdds, onOdds, open }: Props): ReactNode {
  const { chronicle, state, entering, hinting, autoplay, send } = useGame();
  const { labels } = useWords();
  const over = state.outcome !== null;
  const undo = (): void => send({ type: 'undo' });
  const redo = (): void => send({ type: 'redo' });
  const hint = (): void =>
    send({ type: 'set', to: { hinting: !hinting && !over, chosen: null, autoplay: false } });
  const toggleAutoplay = (): void =>
    send({ type: 'set', to: { autoplay: !autoplay, hinting: false, trail: [], notice: null } });
  useShortcuts({
    'mod+z': undo,
    'mod+y': redo,
    'mod+shift+z': redo,
    h: hint,
    o: onOdds,
    escape: () => send({ type: 'set', to: { trail: [], notice: null, autoplay: false } }),
  });
  return (
    <div className="toolbar">
      <span className="steps">
        <Tool icon={Undo2} label={labels.undo} disabled={!canGoBack(chronicle) && !entering} onClick={undo} />
        <Tool icon={Redo2} label={labels.redo} disabled={chronicle.future.length === 0} onClick={redo} />
      </span>
      <Tool
        worded
        icon={Lightbulb}
        label={labels.hint}
        aria-pressed={hinting}
        disabled={over}
        onClick={hint}
      />
      {isJournal(chronicle) ? (
        <Tool
          worded
          icon={Wrench}
          label={labels.correct}
          disabled={over || state.forecast !== null}
          onClick={() => open('correct')}
        />
      ) : (
        <Tool
          worded
          icon={autoplay ? Pause : Bot}
          label={labels.autoplay}
          aria-pressed={autoplay}
          disabled={over}
          onClick={toggleAutoplay}
        />
      )}
      <Tool worded icon={Percent} label={labels.odds} aria-pressed={showOdds} onClick={onOdds} />
      <Tool icon={Menu} label={labels.menu} onClick={() => open('menu')} />
    </div>
  );
}
