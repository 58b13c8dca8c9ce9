// Actions with too many forms to list: the player picks the parts, and `check` judges the whole.
import { check, cityOf, cubesAt, rulesetOf } from 'pandemic-rules';
import { useState, type ReactNode } from 'react';
import { useGame } from '../game/context';
import type { Action } from '../game/types';
import { useWords } from '../labels/words';
import { ActionButton } from '../ui/ActionButton';
import { Card } from '../ui/Card';
import { DiseaseIcon } from '../ui/Disease';
import { toggled } from '../ui/toggled';

export function CurePicker(): ReactNode {
  const { state, legal } = useGame();
  const cures = legal.filter((action) => action.type === 'discover-cure');
  const [cards, setCards] = useState(cures[0]?.cards ?? []);
  const [first] = cards;
  return (
    <>
      <div className="cards">
        {[...new Set(cures.flatMap((cure) => cure.cards))].map((card) => (
          <Card
            key={card}
            card={card}
            aria-pressed={cards.includes(card)}
            onClick={() => setCards(toggled(cards, card))}
          />
        ))}
      </div>
      {first && <Verdict action={{ type: 'discover-cure', color: cityOf(state, first).color, cards }} />}
    </>
  );
}

export function CubePicker(): ReactNode {
  const { state } = useGame();
  const { language, number } = useWords();
  const [picked, setPicked] = useState<number[]>([]);
  const { cities, colors } = rulesetOf(state);
  const cubes = cities.flatMap((city) =>
    colors.flatMap((color) =>
      Array.from({ length: cubesAt(state, city, color) }, (_, index) => ({ city, color, nth: index + 1 })),
    ),
  );
  const chosen = cubes.filter((_, id) => picked.includes(id)).map(({ city, color }) => ({ city, color }));
  return (
    <>
      <div className="cube-picker">
        {[...new Set(cubes.map(({ city }) => city))].map((place) => (
          <div key={place}>
            <span>{language.name(place)}</span>
            {cubes.map(
              ({ city, color, nth }, id) =>
                city === place && (
                  <button
                    key={id}
                    type="button"
                    aria-label={`${language.name(city)}, ${language.name(color)} ${number(nth)}`}
                    aria-pressed={picked.includes(id)}
                    onClick={() => setPicked(toggled(picked, id))}
                  >
                    <DiseaseIcon color={color} />
                  </button>
                ),
            )}
          </div>
        ))}
      </div>
      <Verdict action={{ type: 'remote-treatment', cubes: chosen }} />
    </>
  );
}

function Verdict({ action }: { action: Action }): ReactNode {
  const { state } = useGame();
  const { language } = useWords();
  const verdict = check(state, action);
  if (verdict.ok) return <ActionButton primary action={verdict.action} />;
  return <p role="status">{language.refusal(verdict)}</p>;
}
