import { rulesetOf } from 'pandemic-rules';
import { ImpossibleCardError } from 'pandemic-rules/tabletop';
import { impossibleText, needText } from 'pandemic-rules/text';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Entry, Table } from '../game/types';
import { useWords } from '../labels/words';
import { Card, useCardOrder } from '../ui/Card';
import { needOf, withCards } from './need';

interface Props {
  /** The table that the entry meets. */
  table: Table;
  entry: Entry;
  /** Gets the entry with one more card. */
  onTell(entry: Entry): void;
}

/** Asks which card came up: one tap among those that are possible, the likeliest first. */
export function Ask({ table, entry, onTell }: Props): ReactNode {
  const { language, labels, percent } = useWords();
  const sorted = useCardOrder();
  const need = needOf(table, entry);
  const panel = useRef<HTMLDivElement>(null);
  // The last card may have been far down the list.
  useEffect(() => void panel.current?.closest('dialog')?.scrollTo({ top: 0 }), [entry.revealed]);
  if (!need) return null;
  const chances = [...new Set(need.options.map(({ chance }) => chance))];
  const possible = need.options.map(({ value }) => value);
  const others = rulesetOf(table).cities.filter((city) => !possible.includes(city));
  return (
    <div ref={panel} className={`ask stack ${need.kind}`}>
      <div className="question">
        <h3 role="status">{needText(table, need, language)}</h3>
        {entry.revealed?.slice(-2).map((card, index) => (
          <Card key={index} card={card} />
        ))}
      </div>
      {chances.map((chance) => (
        <div key={chance} className="card-grid">
          <small>{labels.chanceEach(percent(chance))}</small>
          {sorted(possible.filter((_, index) => need.options[index]?.chance === chance)).map((card) => (
            <Card key={card} card={card} onClick={() => onTell(withCards(entry, card))} />
          ))}
        </div>
      ))}
      {need.kind !== 'strain' && others.length > 0 && (
        <Impossible key={possible.join()} table={table} entry={entry} cards={sorted(others)} />
      )}
    </div>
  );
}

/** Says why a card is not on offer, which tells the players where their table has slipped. */
function Impossible({ table, entry, cards }: Omit<Props, 'onTell'> & { cards: string[] }): ReactNode {
  const { language, labels, name } = useWords();
  const [card, setCard] = useState('');
  const reason = (): string | undefined => {
    try {
      needOf(table, withCards(entry, card));
    } catch (error) {
      if (!(error instanceof ImpossibleCardError)) throw error;
      return impossibleText(error.reason, language);
    }
  };
  return (
    <div className="field">
      <select aria-label={labels.notListed} value={card} onChange={(event) => setCard(event.target.value)}>
        <option value="">{labels.notListed}</option>
        {cards.map((id) => (
          <option key={id} value={id}>
            {name(id)}
          </option>
        ))}
      </select>
      {card && (
        <p role="alert">
          {reason()}
          <small>{labels.howToMend}</small>
        </p>
      )}
    </div>
  );
}
