import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';

/** The cards in force, and those that struck once in this turn, each with what it does. */
export function InForce(): ReactNode {
  const { state, timeline } = useGame();
  const { name, isEvent, describe, list } = useWords();
  const { crisis, strain, quietNight, travelBan, turn } = state;
  const struckSince = (number: number): string[] =>
    timeline.past
      .flatMap(({ after, effects }) => (after.turn.number >= number ? effects : []))
      .flatMap((effect) => {
        if (effect.type === 'crisis-began') return effect.ongoing ? [] : effect.card;
        return effect.type === 'strain-card-began' && !effect.lasting ? effect.card : [];
      });
  const spent = struckSince(0);
  const recent = struckSince(turn.number);
  const cards = [
    crisis,
    ...(strain?.cards ?? []).filter((card) => !spent.includes(card)),
    ...recent,
    quietNight && 'one-quiet-night',
    travelBan && 'commercial-travel-ban',
    turn.mobileHospital && 'mobile-hospital',
    typeof turn.specialOrders === 'number' && 'special-orders',
  ].filter((card) => typeof card === 'string');
  const shown = [...new Set(cards)];
  if (shown.length === 0) return null;
  // Several descriptions would push the turn off a phone's screen, so they fold away unless one is news.
  return (
    <details className="in-force" open={shown.length === 1 || recent.length > 0}>
      <summary>{list(shown.map(name))}</summary>
      {shown.map((card) => (
        <p key={card} className={isEvent(card) ? 'good' : 'bad'}>
          {shown.length > 1 && <b>{name(card)} </b>}
          {describe(card)}
        </p>
      ))}
    </details>
  );
}
