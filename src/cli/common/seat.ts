import type { GameId, Table } from 'pandemic-rules';
import type { Language } from 'pandemic-rules/text';
import { UsageError } from './mistakes.js';
import { isSameName } from './values.js';

/** The seat that a text names: `2` or `p2`, as on the pawn, or a role that only one player has. */
export function findSeat({ players }: Table<GameId>, text: string, language: Language): number | undefined {
  const [seat, another] = players.flatMap(({ role }, each) => {
    const names = [`${each + 1}`, `p${each + 1}`, role, language.name(role)];
    return names.some((name) => isSameName(name, text)) ? each : [];
  });
  return another === undefined ? seat : undefined;
}

export function readSeat(table: Table<GameId>, text: string, language: Language): number {
  const seat = findSeat(table, text, language);
  if (seat !== undefined) return seat;
  const seats = table.players.map(({ role }, each) => `${each + 1} (${role})`);
  throw new UsageError(`expected the player ${seats.join(', ')}, but found "${text}"`);
}
