import { toRecord } from 'pandemic-rules';
import { isJournal } from 'pandemic-rules/tabletop';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { Dialog } from '../ui/Dialog';
import { Plan } from './Plan';
import { useBot } from './use-bot';

/** The turns that cost most, each beside what the bot would have done. */
export function Review({ onClose }: { onClose(): void }): ReactNode {
  const { timeline, notice, send } = useGame();
  const { language, labels, number } = useWords();
  const game = useMemo(() => (isJournal(timeline) ? timeline : toRecord(timeline)), [timeline]);
  const reviewed = useBot('review', game, send);
  useEffect(() => void (notice?.kind === 'botFailed' && onClose()), [notice, onClose]);
  return (
    <Dialog title={labels.review} onClose={onClose}>
      <p role="status" className="aside">
        {!reviewed ? labels.thinking : reviewed.length > 0 ? labels.costliest : labels.flawless}
      </p>
      {reviewed?.map(({ turn, player, index, played, best }) => {
        const before = timeline.past[index]!.before!;
        return (
          <section key={turn} className="review stack">
            <h2>
              {labels.turn(number(turn))} · {language.name(before.players[player]?.role ?? 'player')}
            </h2>
            <Plan table={before} rated={played} title={labels.played} />
            <Plan table={before} rated={best} title={labels.better} />
          </section>
        );
      })}
    </Dialog>
  );
}
