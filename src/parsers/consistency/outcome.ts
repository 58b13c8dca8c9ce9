import { deckSize } from '../../rules/decks/player-deck.js';
import type { Game } from '../../rules/game.js';
import { isBeforeDraw, supplyOf } from '../../rules/table.js';
import { cardsInDraw } from '../../rules/turn/draw.js';
import { isWon } from '../../rules/turn/ending.js';
import { infectionRateLoses } from '../../rules/turn/epidemic.js';
import type { Faults } from '../../schema/faults.js';
import { allowanceOf } from './allowance.js';

/** A game has an outcome exactly when the table shows that ending. */
export function* outcomeFaults(game: Game): Faults {
  const { table, rules } = game;
  const { outcome } = table;
  const allowed = allowanceOf(game);
  if (outcome && (outcome.result === 'lost') !== 'reason' in outcome)
    yield ['outcome.reason', 'belongs to a loss, and to nothing else'];
  const ending = outcome?.result === 'lost' ? outcome.reason : outcome?.result;
  const lasting = [
    [
      'won',
      isWon(game) || (ending === 'won' && winsWithoutCards(game)),
      'diseases',
      'every disease is cured',
    ],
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
  const anyMoment =
    allowed.anyEnding || ending === 'player-deck' || (ending === 'won' && rules.hooks.disease.length > 0);
  if (outcome && !anyMoment && (ending === 'won') !== isBeforeDraw(table))
    yield ['outcome', `cannot have come about in the "${table.turn.phase}" phase`];
  if (outcome && (ending === 'cubes') !== 'color' in outcome)
    yield ['outcome.color', 'belongs to a loss for want of cubes, and to no other'];
  if (outcome?.result !== 'lost') return;
  if (outcome.color && supplyOf(table, outcome.color) >= allowed.cubesWanted)
    yield ['outcome', `the ${outcome.color} cubes have not run out`];
  if (ending === 'player-deck' && !hasRunOut(game))
    yield ['outcome', 'the player deck has not run out at a draw'];
}

function hasRunOut(game: Game): boolean {
  const size = deckSize(game.table.playerPiles);
  return game.table.turn.phase === 'draw'
    ? size < cardsInDraw(game)
    : size === 0 && cardsInDraw(game) > game.rules.cardsPerDraw;
}

function winsWithoutCards(game: Game): boolean {
  return hasRunOut(game) && game.rules.hooks.winsWithoutCards.some((wins) => wins(game));
}
