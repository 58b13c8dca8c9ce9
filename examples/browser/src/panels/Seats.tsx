import { rulesetOf } from 'pandemic-rules';
import type { ReactNode } from 'react';
import type { Role } from '../game/types';
import { useWords } from '../labels/words';
import { Select } from '../ui/Fields';
import type { Wishes } from './wishes';

interface Props {
  options: Pick<Wishes, 'ruleset' | 'variant' | 'players' | 'firstPlayer'>;
  /** Whether every role must be named, and none left to chance. */
  named: boolean;
  wish(changes: Partial<Pick<Wishes, 'players' | 'firstPlayer'>>): void;
}

/** Each seat's role, and who starts. */
export function Seats({ options, named, wish }: Props): ReactNode {
  const { language, labels, number } = useWords();
  const { players, firstPlayer = -1 } = options;
  const seatName = (seat: number): string => `${language.name('player')} ${number(seat + 1)}`;
  /** A role that another seat has is swapped with it. */
  const cast = (seat: number, role: Role | 'random'): void => {
    const isTaken = (other: string): boolean => other === role && role !== 'random' && role !== 'none';
    wish({
      players: players.map((other) => (isTaken(other) ? (players[seat] ?? other) : other)).with(seat, role),
    });
  };
  return (
    <div className="stack seats">
      {players.map((chosen, seat) => (
        <div key={seat}>
          <Select<Role | 'random'>
            label={seatName(seat)}
            choices={[...(named ? [] : (['random'] as const)), ...rulesetOf(options).roles, 'none']}
            value={chosen}
            name={(role) => (role === 'random' ? labels.randomRole : language.name(role))}
            onChange={(role) => cast(seat, role)}
          />
          {!named && chosen !== 'random' && <small>{language.describe(chosen, options)}</small>}
        </div>
      ))}
      <Select
        label={labels.whoStarts}
        choices={[-1, ...players.keys()]}
        value={firstPlayer}
        name={(seat) => (seat < 0 ? labels.byPopulation : seatName(seat))}
        onChange={(seat) => wish({ firstPlayer: seat < 0 ? undefined : seat })}
      />
    </div>
  );
}
