// The inner loops of a playout. In most of its positions only `continue` is legal, or only a few plain actions, and
// those need no move generator.
import type { SeededChance } from './chance.js';
import { canFly } from './facts.js';
import { listAllMoves, owesChoice } from './list.js';
import type { Model } from './model.js';
import { Kind, moveOf, Shift } from './move.js';
import { countOf, countOfBoth, firstCard, nthOfBoth, Phase } from './numbers.js';
import { drive, flyDirect } from './pawns.js';
import { act, play, spendActions } from './play.js';
import { proceed } from './turn.js';

/** Whether the game goes on, with nothing owed, nothing that could be played for free, and no move to note. */
function isUninterrupted(model: Model): boolean {
  const { box } = model.game;
  if (box ? box.hasFreeMoves(model) : model.events !== 0) return false;
  return !model.isOver() && !owesChoice(model) && model.discarder() < 0;
}

/** For such a game in its action phase: if true, the only moves are drives, direct flights, Treats and the pass. */
function isPlainAction(model: Model): boolean {
  const { player, game } = model;
  const here = model.cityOf(player);
  // A station, the city's card and each pawn here are summed, since a branch for each would be random.
  let found = ((model.stationWord(here >> 5) | model.handWord(player, here >> 5)) >>> here) & 1;
  for (let seat = 0; seat < game.seats; seat++) found += ((model.cityOf(seat) ^ here) - 1) >>> 31;
  return found === 1 && game.hasPlainActions[player]! && canFly(model) && !game.box?.changesActions(model);
}

/** Writes the moves of a plain action, and counts them. */
function listPlainActions(model: Model, out: Int32Array): number {
  const { player } = model;
  const here = model.cityOf(player);
  const neighbors = model.game.board.neighbors[here]!;
  const road = moveOf(Kind.Drive, player);
  const flight = moveOf(Kind.DirectFlight, player);
  let count = 0;
  for (; count < neighbors.length; count++) out[count] = road | (neighbors[count]! << Shift.Second);
  for (let rest = model.handWord(player, 0); rest; rest &= rest - 1)
    out[count++] = flight | (firstCard(0, rest) << Shift.Second);
  for (let rest = model.handWord(player, 1); rest; rest &= rest - 1)
    out[count++] = flight | (firstCard(2, rest) << Shift.Second);
  for (let colors = model.colorsIn(here); colors; colors &= colors - 1)
    out[count++] = moveOf(Kind.Treat, firstCard(0, colors));
  out[count] = Kind.Pass;
  return count + 1;
}

/** Plays one of them, picked evenly. */
function playPlainAction(model: Model, chance: SeededChance): void {
  const { player, game } = model;
  const here = model.cityOf(player);
  const neighbors = game.board.neighbors[here]!;
  const colors = model.colorsIn(here);
  const low = model.handWord(player, 0);
  const high = model.handWord(player, 1);
  const trips = neighbors.length + (model.events === 0 ? model.handSize(player) : countOfBoth(low, high));
  const index = chance.below(trips + countOf(colors) + 1);
  if (index < neighbors.length) {
    spendActions(model, 1);
    drive(model, player, neighbors[index]!);
  } else if (index < trips) {
    spendActions(model, 1);
    flyDirect(model, player, nthOfBoth(low, high, index - neighbors.length));
  } else if (index === trips) {
    spendActions(model, model.actionsLeft);
  } else {
    act(model, moveOf(Kind.Treat, nthOfBoth(colors, 0, index - trips - 1)));
  }
}

/** Fills an array with the legal moves, and counts them. */
export function writeMoves(model: Model, out: Int32Array): number {
  const isSimple = isUninterrupted(model);
  if (isSimple && model.phase !== Phase.Action) {
    out[0] = Kind.Continue;
    return 1;
  }
  return isSimple && isPlainAction(model) ? listPlainActions(model, out) : listAllMoves(model, out).flatten();
}

/** Plays to the end of the game, picking evenly among the legal moves. */
export function playOut(model: Model, chance: SeededChance): void {
  while (!model.isOver()) {
    const isSimple = isUninterrupted(model);
    if (isSimple && model.phase !== Phase.Action) proceed(model, chance);
    else if (!isSimple || !playPlainActions(model, chance))
      play(model, listAllMoves(model).pick(chance), chance);
  }
}

/** Plays plain actions while there are any, and tells whether there were. In an expansion, one may bring a choice. */
function playPlainActions(model: Model, chance: SeededChance): boolean {
  if (!isPlainAction(model)) return false;
  do playPlainAction(model, chance);
  while (model.phase === Phase.Action && !model.game.box && isPlainAction(model));
  return true;
}
