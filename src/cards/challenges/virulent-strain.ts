import { distinct, sum } from '../../model/collections.js';
import type { RulesetId } from '../../model/games.js';
import { STRAIN_CARD_IDS } from '../../model/id-sets.js';
import { BOX_IDS } from '../../model/ids.js';
import { COLOR, fieldsLike, idOf, listOf, orNull } from '../../model/shape.js';
import type { Strain } from '../../model/state.js';
import type { AnyColor, AnyStrainCard } from '../../model/wide.js';
import type { Card } from '../../rules/card.js';
import type { Play, Rules } from '../../rules/game.js';
import { cubesAt, ownRulesOf } from '../../rules/table.js';
import { placesOf } from '../../schema/faults.js';
import { MOST_THREATS } from '../../schema/limits.js';

/** Every epidemic is a different strain card. The first makes the disease with the most cubes the strain, for good. */
export const virulentStrain: Card = {
  joins: (ruleset) => ({
    ...ruleset,
    strainCards: distinct(ruleset.boxes.flatMap<AnyStrainCard>(strainCardsOf)),
  }),
  tableState: {
    strain: fieldsLike<Strain>({ color: orNull(COLOR), cards: listOf(idOf(STRAIN_CARD_IDS), MOST_THREATS) }),
  },
  playerCards: ({ strain }) => placesOf('strain.cards', strain!.cards),
  allows: () => ({ lostCubes: true }),
  positionDefaults: ({ table }, given) =>
    'epidemics' in given ? {} : { epidemics: table.strain!.cards.length },
  *faults({ table: { strain, epidemics, outcome, turn }, rules }) {
    const { color, cards } = strain!;
    if (cards.length !== epidemics)
      yield ['strain.cards', `has ${cards.length}, but ${epidemics} epidemics have begun`];
    const lostInFirst = epidemics === 1 && outcome?.result === 'lost' && turn.phase === 'intensify';
    if (color === null && epidemics > 0 && !lostInFirst)
      yield ['strain.color', 'is fixed by the first epidemic'];
    if (color !== null && epidemics === 0) yield ['strain.color', 'is null until the first epidemic'];
    if (color !== null && !candidates(rules).includes(color)) yield ['strain.color', `is never ${color}`];
  },
  afterEpidemic(play, card) {
    const { table } = play;
    const { color, cards } = table.strain!;
    table.strain = {
      color: color ?? (table.outcome ? null : fixStrain(play)),
      cards: [...cards, card as AnyStrainCard],
    };
  },
};

/** A box that others can join lists their cards too, and has none of its own. */
function strainCardsOf(box: RulesetId): readonly AnyStrainCard[] {
  return BOX_IDS[box].expansions.length > 0 ? [] : BOX_IDS[box].strainCards;
}

function candidates(rules: Rules): AnyColor[] {
  return rules.colors.filter((color) => !ownRulesOf(rules, color) || ownRulesOf(rules, color)!.canBeStrain);
}

function fixStrain({ table, rules, chance, log }: Play): AnyColor {
  const colors = candidates(rules);
  const counts = colors.map((color) => sum(rules.cities.map((city) => cubesAt(table, city, color))));
  const leaders = colors.filter((_, index) => counts[index] === Math.max(...counts));
  const tie = leaders.length > 1;
  const color = tie ? chance.breakTie(leaders) : leaders[0]!;
  log?.push({ type: 'strain-fixed', color, tie, rule: 'strain.color' });
  return color;
}
