import type { Model } from './model.js';
import { Missing, Phase } from './numbers.js';

/** Mixes integers into 53 bits, in two lanes of 32. */
class Hasher {
  private low = 0x2545f491;
  private high = 0x1b873593;

  add(value: number): this {
    const low = Math.imul(this.low ^ value, 0x9e3779b1);
    const high = Math.imul((this.high + value) | 0, 0x85ebca6b);
    this.low = low ^ (low >>> 15);
    this.high = high ^ (high >>> 13);
    return this;
  }

  addList(values: readonly number[]): this {
    for (let index = 0; index < values.length; index++) this.add(values[index]!);
    return this.add(values.length);
  }

  /** For a list whose order means nothing. */
  addSet(values: readonly number[]): this {
    return this.addList(values.length > 1 ? [...values].sort((a, b) => a - b) : values);
  }

  result(): number {
    this.add(this.high).add(this.low);
    return (this.high >>> 11) * 0x100000000 + (this.low >>> 0);
  }
}

/** A hash of all that a turn's actions can change. It tells apart models that share their decks. */
export function hashWithinTurn(model: Model): number {
  return addTurn(new Hasher(), model).result();
}

/** Equal for the models of tables that have the same `stateKey`. */
export function hashOfModel(model: Model): number {
  const { decks, game } = model;
  const hasher = addTurn(new Hasher(), model).add(game.setup.key).addList(decks.sets);
  for (const { size, epidemics, crises } of decks.piles())
    hasher.add((size << 16) + (epidemics << 8) + crises);
  if (model.phase === Phase.ChooseCrisis) hasher.addSet(decks.pending);
  else hasher.addList(decks.pending);
  hasher.addList(decks.unseenCrises).addSet(decks.brokeOut).add(decks.epidemics).add(decks.crisis);
  hasher.add(decks.infectSteps).add(decks.infected).add(decks.forecast).add(decks.forecaster);
  return hasher.add(decks.infected > 0 ? 2 * decks.stepSize + Number(decks.stepExtended) : 0).result();
}

function addTurn(hasher: Hasher, model: Model): Hasher {
  const { expansion: more, game } = model;
  hasher.addList(model.cells).addList(game.roles).add(model.actionsLeft).add(model.outbreaks);
  hasher.add(model.phase + (model.ending << 4) + (model.player << 8) + (model.stored << 12));
  hasher.add(
    Number(model.flown) + 2 * Number(model.quietNight) + (model.cured << 8) + (model.eradicated << 16),
  );
  hasher.add(model.spentEvents);
  if (!game.setup.onTheBrink) return hasher;
  hasher.add(more.flags + (more.orderedPawn << 8) + (more.justCured << 16)).addSet(more.treated);
  hasher
    .add(more.banSeat === Missing.None ? -1 : 2 * more.banSeat + Number(more.banStored))
    .addList(more.samples);
  return hasher.add(more.strain + (more.risingCard << 7) + (more.strainCards << 14));
}
