import { isWon } from '../../rules/turn/ending.js';
import { CUBES_LOST } from '../../cards/crises/unacceptable-losses.js';
import { CARDS_PER_DRAW } from '../../model/state.js';
import { infectionRateLoses } from '../../rules/turn/epidemic.js';
import { deckSize } from '../../rules/decks/player-deck.js';
import { isBeforeDraw, supplyOf } from '../../rules/table.js';
import type { Game } from '../../rules/game.js';
import type { Faults } from '../../schema/faults.js';

/** A game has an outcome exactly when the table shows that ending. */
export function* outcomeFaults(game: Game): Faults {
  const { table, rules } = game;
  const { outcome } = table;
  const ending = outcome?.result === 'lost' ? outcome.reason : outcome?.result;
  const lasting = [
    ['won', isWon(game), 'diseases', 'every disease is cured'],
    [
      'outbreaks',
      table.outbreaks >= rules.losingOutbreak,
      'outbreaks',
      `there were ${rules.losingOutbreak} outbreaks`,
    ],
    ['infection-rate', infectionRateLoses(game), 'epidemics', 'the last infection rate is reached'],
  ] as const;
  for (const [name, shown, path, fact] of lasting) {
    if (shown && ending !== name) yield [path, `the game is over, since ${fact}`];
    if (!shown && ending === name) yield ['outcome', `takes that ${fact}`];
  }
  // Only a card from a deck brings cubes and epidemics. Only a cure wins, unless the last purple cube can.
  const anyMoment = ending === 'player-deck' || (ending === 'won' && rules.hooks.disease.length > 0);
  if (outcome && !anyMoment && (ending === 'won') !== isBeforeDraw(table))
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
