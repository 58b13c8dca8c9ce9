import type { AnyTable } from '../../model/wide.js';
import { allCured } from '../../rules/actions/discover-cure.js';
import { CUBES_LOST } from '../../rules/crises.js';
import { CARDS_PER_DRAW } from '../../rules/turn/draw.js';
import { infectionRateLoses } from '../../rules/turn/epidemic.js';
import { isBeforeDraw } from '../../cards/events/borrowed-time.js';
import { deckSize } from '../../rules/decks/player-deck.js';
import { supplyOf } from '../../rules/table.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import type { Faults } from './faults.js';

/** A game has an outcome exactly when the table shows that ending. */
export function* outcomeFaults(table: AnyTable, ruleset: AnyRuleset): Faults {
  const { outcome } = table;
  const ending = outcome?.result === 'lost' ? outcome.reason : outcome?.result;
  const lasting = [
    ['won', allCured(table, ruleset), 'diseases', 'every disease is cured'],
    [
      'outbreaks',
      table.outbreaks >= ruleset.losingOutbreak,
      'outbreaks',
      `there were ${ruleset.losingOutbreak} outbreaks`,
    ],
    ['infection-rate', infectionRateLoses(table, ruleset), 'epidemics', 'the last infection rate is reached'],
  ] as const;
  for (const [name, shown, path, fact] of lasting) {
    if (shown && ending !== name) yield [path, `the game is over, since ${fact}`];
    if (!shown && ending === name) yield ['outcome', `takes that ${fact}`];
  }
  // Only an action wins, and only a card from a deck brings cubes and epidemics.
  if (outcome && ending !== 'player-deck' && (ending === 'won') !== isBeforeDraw(table))
    yield ['outcome', `cannot have come about in the "${table.turn.phase}" phase`];
  if (outcome?.result !== 'lost') return;
  if ((ending === 'cubes') !== (outcome.color !== undefined))
    yield ['outcome.color', 'belongs to a loss for want of cubes, and to no other'];
  const wanted = table.removed.crises.at(-1) === 'unacceptable-losses' ? CUBES_LOST : 1;
  if (outcome.color && supplyOf(table, outcome.color) >= wanted)
    yield ['outcome', `the ${outcome.color} cubes have not run out`];
  if (
    ending === 'player-deck' &&
    (deckSize(table.playerPiles) >= CARDS_PER_DRAW || table.turn.phase !== 'draw')
  ) {
    yield ['outcome', 'the player deck has not run out at a draw'];
  }
}
