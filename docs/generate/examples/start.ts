// Tells where an example begins.
import type { GameOptions, Position, Table } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import { cards, GAME_NAMES, names, sentence, type Game } from '../words.js';
import { playerAt, tellFacts } from './facts.js';

type AnyTable = Table<Game>;

function gameOf({ ruleset, settings: { houseRules, challenges = [] } }: AnyTable): string {
  const rules = houseRules.map((rule) => `\`${rule}\``).join(', ');
  return `${GAME_NAMES[ruleset]}${challenges.length > 0 ? ` with ${names(challenges)}` : ''}${rules && `, with the house rule ${rules}`}`;
}

export function tellDeal(
  { seed, players, difficulty, firstPlayer, crises, events }: GameOptions<Game>,
  table: AnyTable,
): string {
  const roles = table.players.map(({ role }, seat) =>
    typeof players !== 'number' && players[seat] === 'random' ? 'a random role' : en.name(role),
  );
  const clauses = [
    `${gameOf(table)}, dealt from seed ${seed}${difficulty ? ` at ${en.name(difficulty)}` : ''} for ${roles.length} players: ${roles.join(', ')}`,
    firstPlayer !== undefined && `the options name ${playerAt(table, firstPlayer)} to start`,
    events && `the options name the events ${names(events)}`,
    crises && `the options name the crises ${names(crises)}`,
  ];
  return sentences(clauses);
}

export function tellPosition(position: Position<Game>, table: AnyTable): string {
  const {
    cubes,
    diseases,
    stations,
    outbreaks,
    epidemics,
    playerDeckSize,
    playerDiscard,
    infectionDiscard,
    removed,
    crisis,
    quietNight,
    travelBan,
    strain,
  } = position;
  const players = table.players.map(({ city, hand, stored }, seat) => ({
    city,
    hand: hand.length > 0 ? hand : undefined,
    stored: stored ?? undefined,
    samples: position.players[seat]?.samples,
  }));
  const { events, nextPlayerCards, nextInfections, bottomInfections } = position;
  return sentences([
    gameOf(table),
    tellFacts(
      {
        players,
        cubes,
        diseases,
        stations,
        outbreaks,
        epidemics: epidemics || undefined,
        playerDeckSize,
        playerDiscard,
        infectionDiscard,
        removed,
        crisis,
        quietNight,
        travelBan,
        strain,
      },
      table,
    ),
    events && `the game is played with ${events.length > 0 ? names(events) : 'no events'}`,
    nextPlayerCards?.length && `next in the player deck: ${cards(nextPlayerCards)}`,
    nextInfections?.length && `next in the infection deck: ${cards(nextInfections)}`,
    bottomInfections?.length && `from the bottom of the infection deck: ${cards(bottomInfections)}`,
    position.turn?.sampled && 'this turn’s sample has been taken',
    en.decision(table),
  ]);
}

/** Leaves out whatever is not text. */
function sentences(clauses: readonly unknown[]): string {
  return clauses
    .filter((clause) => typeof clause === 'string')
    .map(sentence)
    .join(' ');
}
