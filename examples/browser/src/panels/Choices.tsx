// The prompt's lists of buttons. Each is a filter of `legalActions`.
import { rulesetOf } from 'pandemic-rules';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import type { ActionType } from '../game/types';
import { useWords } from '../labels/words';
import { ActionButton, ActionIcon } from '../ui/ActionButton';
import { Card } from '../ui/Card';

/** These keep their place even when illegal, so that a click can say why. */
const STAPLES: ActionType[] = ['treat', 'build-station', 'share-knowledge', 'discover-cure'];

export function TurnActions(): ReactNode {
  const { state, legal, begin } = useGame();
  const { language, labels } = useWords();
  const role = state.players[state.turn.player]?.role;
  const isOpen = (type: ActionType): boolean => legal.some((action) => action.type === type);
  const types = [
    ...STAPLES.filter((type) => rulesetOf(state).actions.includes(type)),
    ...(['store-event', 'pass'] as const).filter(isOpen),
  ];
  return (
    <>
      <div className="turn-actions">
        {types.map((type) => (
          <button
            key={type}
            type="button"
            className={isOpen(type) ? `option ${type}` : 'option closed'}
            onClick={() => begin(type)}
          >
            <ActionIcon type={type} />
            {language.name(type)}
          </button>
        ))}
      </div>
      <p className="aside">{labels.clickCity}</p>
      {role && <p className="aside ability">{language.describe(role, state)}</p>}
    </>
  );
}

export function Discards(): ReactNode {
  const { state, legal, play } = useGame();
  const { language } = useWords();
  return (
    <div className="cards">
      {legal
        .filter((action) => action.type === 'discard')
        .map((action) => (
          <Card
            key={action.card}
            card={action.card}
            aria-label={language.action(state, action)}
            onClick={() => play(action)}
          >
            <ActionIcon type="discard" />
          </Card>
        ))}
    </div>
  );
}

export function Crises(): ReactNode {
  const { state, legal } = useGame();
  const { language } = useWords();
  return legal
    .filter((action) => action.type === 'resolve-crisis')
    .map((action) => (
      <div key={action.card} className="stack">
        <ActionButton action={action} />
        <p className="aside">{language.describe(action.card, state)}</p>
      </div>
    ));
}

/** The events that can be played now, whoever holds them. */
export function Events(): ReactNode {
  const { state, legal, begin } = useGame();
  const { language, labels } = useWords();
  const events = rulesetOf(state).actions.filter(
    (id) => rulesetOf(state).events.includes(id) && legal.some(({ type }) => type === id),
  );
  if (events.length === 0) return null;
  return (
    <div className="cards events" role="group" aria-label={labels.events}>
      {events.map((event) => (
        <button key={event} type="button" className="option" onClick={() => begin(event)}>
          <ActionIcon type={event} />
          {labels.playEvent(language.name(event))}
        </button>
      ))}
    </div>
  );
}
