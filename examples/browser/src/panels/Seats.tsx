import { rulesetOf, type GameId } from 'pandemic-rules';
import type { ReactNode } from 'react';
import type { Role } from '../game/types';
import { useWords } from '../labels/words';
import { Segments } from '../ui/Segments';

interface Props {
  game: { ruleset: GameId };
  seats: readonly Role[];
  /** Whether every role must be named, and none left to chance. */
  named: boolean;
  onChange(seats: Role[]): void;
}

/** How many play, and in which roles. */
export function Seats({ game, seats, named, onChange }: Props): ReactNode {
  const { language, labels, number } = useWords();
  const ruleset = rulesetOf(game);
  const resize = (length: number): void =>
    onChange(Array.from({ length }, (_, seat) => seats[seat] ?? 'random'));
  const cast = (seat: number, id: string): void =>
    onChange(seats.with(seat, ruleset.roles.find((role) => role === id) ?? 'random'));
  return (
    <div className="stack">
      <Segments
        label={labels.players}
        choices={Object.keys(ruleset.startingHand).map(Number)}
        value={seats.length}
        name={number}
        onChange={resize}
      />
      <div className="seats">
        {seats.map((chosen, seat) => (
          <div key={seat} className="field">
            <select
              aria-label={`${language.name('player')} ${number(seat + 1)}`}
              value={chosen}
              onChange={(event) => cast(seat, event.target.value)}
            >
              {!named && <option value="random">{labels.randomRole}</option>}
              {ruleset.roles.map((role) => (
                <option key={role} value={role} disabled={role !== chosen && seats.includes(role)}>
                  {language.name(role)}
                </option>
              ))}
            </select>
            {chosen !== 'random' && <small>{language.describe(chosen, game)}</small>}
          </div>
        ))}
      </div>
    </div>
  );
}
