import { ImpossibleCardError, JournalError } from 'pandemic-rules/tabletop';
import { conflictText, impossibleText } from 'pandemic-rules/text';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../game/saves';
import { useWords } from '../labels/words';

const reveal = (line: HTMLElement | null): void => void line?.scrollIntoView({ block: 'nearest' });

/**
 * Tries a change, and gives a line that says why the last one failed. Where the library has no words for that in
 * the player's language, the line is `otherwise`, above the library's own account.
 */
export function useAttempt(
  otherwise: string,
): [attempt: (change: () => unknown) => Promise<void>, fault: ReactNode] {
  const { language } = useWords();
  const [error, setError] = useState<unknown>();
  const attempt = async (change: () => unknown): Promise<void> => {
    try {
      setError(undefined);
      await change();
    } catch (thrown) {
      setError(thrown);
    }
  };
  const words =
    error instanceof ImpossibleCardError
      ? impossibleText(error.reason, language)
      : error instanceof JournalError && error.conflict && conflictText(error.conflict, language);
  const fault = error !== undefined && (
    <p key={messageOf(error)} ref={reveal} role="alert" className="fault">
      {words || otherwise}
      {!words && (
        <small lang="en" dir="ltr">
          {messageOf(error)}
        </small>
      )}
    </p>
  );
  return [attempt, fault];
}
