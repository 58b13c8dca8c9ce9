import { view } from 'pandemic-rules';
import { useEffect, useMemo, type ReactNode } from 'react';
import type { Chronicle } from '../game/chronicle';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { Dialog } from '../ui/Dialog';
import type { Turn } from './jobs';
import { Plan } from './Plan';
import { useBot } from './use-bot';

/** The turns that cost most, each beside what the bot would have done. */
export function Review({ onClose }: { onClose(): void }): ReactNode {
  const { chronicle, notice, send } = useGame();
  const { language, labels, number } = useWords();
  const turns = useMemo(() => turnsOf(chronicle), [chronicle]);
  const reviewed = useBot('review', turns, send);
  useEffect(() => void (notice?.kind === 'botFailed' && onClose()), [notice, onClose]);
  return (
    <Dialog title={labels.review} onClose={onClose}>
      <p role="status" className="aside">
        {!reviewed ? labels.thinking : reviewed.length > 0 ? labels.costliest : labels.flawless}
      </p>
      {reviewed?.map(({ turn, player, before, played, best }) => (
        <section key={turn} className="review stack">
          <h2>
            {labels.turn(number(turn))} · {language.name(before.players[player]?.role ?? 'player')}
          </h2>
          <Plan table={before} rated={played} title={labels.played} />
          <Plan table={before} rated={best} title={labels.better} />
        </section>
      ))}
    </Dialog>
  );
}

/** Each turn up to its draw. One in which cards were seen or the table was corrected is taken from there on. */
function turnsOf(chronicle: Chronicle): Turn[] {
  const turns: Turn[] = [];
  let turn: Turn | undefined;
  for (const step of chronicle.past) {
    const { before } = step;
    const entry = 'entry' in step ? step.entry : step;
    if (!before || !('action' in entry) || before.forecast) {
      turn = undefined;
      continue;
    }
    if (before.turn.phase === 'action') turn ??= { before: view(before), actions: [] };
    turn?.actions.push(entry.action);
    if (entry.action.type !== 'continue') continue;
    if (turn) turns.push(turn);
    turn = undefined;
  }
  return turns;
}
