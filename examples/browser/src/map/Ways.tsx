import { Route } from 'lucide-react';
import { check } from 'pandemic-rules';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { fareOf, isEvent, movesTo, roadTo, targetOf } from '../game/moves';
import type { Action, City } from '../game/types';
import { useWords } from '../labels/words';
import { ActionList } from '../ui/ActionButton';

/** The ways to get to a city or to act in it, and why the others are closed. */
export function Ways({ city }: { city: City }): ReactNode {
  const { state, legal, choosing } = useGame();
  const aimed = legal.filter((action) => targetOf(action) === city);
  const chosen = aimed.filter(({ type }) => type === choosing);
  if (chosen.length > 0) return <ActionList actions={chosen} />;

  const here = state.players[state.turn.player]?.city === city;
  const cost = (action: Action): number => (fareOf(state, action) ? 1 : 0);
  const ways = [
    ...legal.filter(({ type }) => here && (type === 'treat' || type === 'build-station')),
    ...aimed.filter(({ type }) => !isEvent(state, type)).sort((a, b) => cost(a) - cost(b)),
  ];
  const road = roadTo(state, city);
  return (
    <>
      {road && <Road drives={road} />}
      <ActionList actions={ways} />
      <Refusals city={city} open={ways.length === 0 && !road} />
    </>
  );
}

function Road({ drives }: { drives: Action[] }): ReactNode {
  const { play } = useGame();
  const { language, labels, list, number } = useWords();
  const stops = drives.slice(0, -1).flatMap((drive) => targetOf(drive) ?? []);
  return (
    <button type="button" className="option" onClick={() => play(...drives)}>
      <Route className="icon" />
      {labels.driveVia(list(stops.map((stop) => language.name(stop))), number(drives.length))}
    </button>
  );
}

function Refusals({ city, open }: { city: City; open: boolean }): ReactNode {
  const { state } = useGame();
  const { language, labels, list } = useWords();
  const movesByReason = new Map<string, string[]>();
  for (const move of movesTo(state, city)) {
    const verdict = check(state, move);
    if (verdict.ok) continue;
    const reason = language.refusal(verdict);
    movesByReason.set(reason, [...(movesByReason.get(reason) ?? []), language.name(move.type)]);
  }
  if (movesByReason.size === 0) return null;
  return (
    <details className="refusals" open={open}>
      <summary>{labels.whyNot}</summary>
      <dl>
        {[...movesByReason].map(([reason, moves]) => (
          <div key={reason}>
            <dt>{list(moves)}</dt>
            <dd>{reason}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
