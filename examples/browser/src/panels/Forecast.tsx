import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useGame } from '../game/context';
import type { City } from '../game/types';
import { useWords } from '../labels/words';
import { Card } from '../ui/Card';
import { Tool } from '../ui/Tool';

/** Puts the cards of a Forecast in order. The first is drawn first. */
export function Forecast({ cards }: { cards: readonly City[] }): ReactNode {
  const { play } = useGame();
  const { name, labels, number } = useWords();
  const [order, setOrder] = useState(cards);
  const move = (city: City, to: number): void =>
    setOrder(order.filter((other) => other !== city).toSpliced(Math.max(0, to), 0, city));
  return (
    <>
      <ol className="forecast">
        {order.map((city, place) => (
          <li key={city}>
            <b>{number(place + 1)}</b>
            <Card card={city} />
            <Tool
              icon={ArrowUp}
              label={`${labels.earlier}: ${name(city)}`}
              aria-disabled={place === 0}
              onClick={() => move(city, place - 1)}
            />
            <Tool
              icon={ArrowDown}
              label={`${labels.later}: ${name(city)}`}
              aria-disabled={place === order.length - 1}
              onClick={() => move(city, place + 1)}
            />
          </li>
        ))}
      </ol>
      <button
        type="button"
        className="option primary"
        onClick={() => play({ type: 'arrange-forecast', order })}
      >
        {labels.confirm}
      </button>
    </>
  );
}
