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
  if (choosing === 'airlift' || choosing === 'government-grant') return <Refusals city={city} open />;

  const here = state.players[state.turn.player]?.city === city;
  const cost = (action: Action): number => (fareOf(state, action) ? 1 : 0);
  const ways = [
    ...legal.filter(({ type }) => here && (type === 'treat' || type === 'build-station')),
    ...aimed.filter(({ type }) => !isEvent(state, type)).sort((a, b) => cost(a) - cost(b)),
  ];
  const roads = state.players.map((_, pawn) => roadTo(state, city, pawn));
  return (
    <>
      {roads.map((road, pawn) => road && <Road key={pawn} drives={road} pawn={pawn} />)}
      <ActionList actions={ways} />
      <Refusals city={city} open={ways.length === 0 && !roads.some(Boolean)} />
    </>
  );
}

function Road({ drives, pawn }: { drives: Action[]; pawn: number }): ReactNode {
  const { state, play } = useGame();
  const { language, labels, list, name, number } = useWords();
  const role = state.players[pawn]?.role;
  const stops = drives.slice(0, -1).flatMap((drive) => targetOf(drive) ?? []);
  return (
    <button type="button" className="option" onClick={() => play(...drives)}>
      <Route className="icon" />
      {role && pawn !== state.turn.player && <b>{language.name(role)}</b>}
      {labels.driveVia(list(stops.map((stop) => name(stop))), number(drives.length))}
    </button>
  );
}

function Refusals({ city, open }: { city: City; open: boolean }): ReactNode {
  const { state, choosing } = useGame();
  const { language, labels, list } = useWords();
  const movesByReason = new Map<string, string[]>();
  for (const move of movesTo(state, city, choosing)) {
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
