import type { GameId } from 'pandemic-rules';
import { questionOf, withCard } from 'pandemic-rules/tabletop';
import { needText, questionText, type GameOrSetup } from 'pandemic-rules/text';
import type { ReactNode } from 'react';
import type { Entry, Question, Table } from '../game/types';
import { useWords } from '../labels/words';
import { Card, useCardOrder } from '../ui/Card';
import { Select } from '../ui/Fields';
import { useAttempt } from '../ui/use-attempt';

interface Props {
  title: string;
  aside?: string;
  kind?: Question['kind'];
  /** The cards to offer, in groups by their chance. */
  options: readonly { value: string; chance?: number }[];
  /** The cards that were told just before. */
  told?: readonly string[];
  /** Takes a card, or throws the library's reason why it cannot have come up. */
  onCard(card: string): void;
}

/** Asks which card came up: one tap among those that are possible. Any other can be named, to learn why it is not. */
export function Ask({ title, aside, kind, options, told = [], onCard }: Props): ReactNode {
  const { labels, deck, name, percent } = useWords();
  const sorted = useCardOrder();
  const [attempt, fault] = useAttempt(labels.badEntry);
  const groups = Map.groupBy(options, ({ chance }) => chance);
  const others = sorted(deck.filter((card) => !options.some(({ value }) => value === card)));
  return (
    <div
      className={kind === 'sequence-card' ? 'ask stack own-cards' : 'ask stack'}
      data-question={`${title} ${aside}`}
    >
      <div className="question">
        <h3 role="status">{title}</h3>
        {told.slice(-2).map((card, index) => (
          <Card key={index} card={card} />
        ))}
        <small>{aside}</small>
      </div>
      {[...groups].map(([chance, cards]) => (
        <div key={chance ?? 0} className="card-grid">
          {chance && groups.size > 1 && <small>{labels.chanceEach(percent(chance))}</small>}
          {sorted(cards.map(({ value }) => value)).map((card) => (
            <Card key={card} card={card} onClick={() => attempt(() => onCard(card))} />
          ))}
        </div>
      ))}
      {kind !== 'sequence-card' && kind !== 'strain' && others.length > 0 && (
        <Select
          label={labels.notListed}
          choices={['', ...others]}
          value=""
          name={(id) => id && name(id)}
          onChange={(card) => attempt(() => onCard(card))}
        />
      )}
      {fault}
    </div>
  );
}

/** Asks one of the library's questions. */
export function AskQuestion({
  game,
  question,
  ...rest
}: { game: GameOrSetup<GameId>; question: Question } & Pick<Props, 'told' | 'onCard'>): ReactNode {
  const { language } = useWords();
  return (
    <Ask
      title={questionText(game, question, language)}
      aside={needText(game, question, language)}
      kind={question.kind}
      options={question.options}
      {...rest}
    />
  );
}

/** Asks for the next card of a setup or an action, and hands on the entry with it. */
export function AskEntry({
  table,
  entry,
  onTell,
}: {
  table: Table | null;
  entry: Entry;
  onTell(entry: Entry): void;
}): ReactNode {
  const { revealed = [] } = entry;
  const question = questionOf(table, entry);
  const onCard = (card: string): void => onTell(withCard(table, entry, revealed.length, card));
  return (
    question && (
      <AskQuestion
        game={'options' in entry ? entry.options : table!}
        question={question}
        told={revealed}
        onCard={onCard}
      />
    )
  );
}
