// The two kinds of strain card.
import type { AnyColor, AnyStrainCard, AnyTable } from '../../model/wide.js';
import type { Card } from '../../rules/card.js';
import type { Play } from '../../rules/game.js';

/** A card that acts on the strain once, just before its Intensify. */
export function once(card: AnyStrainCard, effect: (play: Play, strain: AnyColor) => void): Card {
  return {
    beforeIntensify(play) {
      if (announce(play, card, false)) effect(play, play.table.strain!.color!);
    },
  };
}

/** A card that works by hooks, each of which asks `strainUnder` whether it is in force. */
export function lasting(card: AnyStrainCard, hooks: Card): Card {
  return {
    ...hooks,
    beforeIntensify: (play) => void announce(play, card, true),
    inForce(table) {
      const color = strainUnder(table, card);
      return color ? { color } : undefined;
    },
  };
}

/** The strain, if a lasting card is in force: from its own epidemic's Intensify on. */
export function strainUnder({ strain, epidemics, turn }: AnyTable, card: AnyStrainCard): AnyColor | null {
  const finished = epidemics - Number(turn.phase === 'intensify');
  const index = strain!.cards.indexOf(card);
  return index >= 0 && index < finished ? strain!.color : null;
}

/** Whether the epidemic at hand is this card's. */
function announce({ table, log }: Play, card: AnyStrainCard, lasting: boolean): boolean {
  if (table.strain!.cards.at(-1) !== card) return false;
  log?.push({ type: 'strain-card-began', card, lasting, rule: `strain.${card}` });
  return true;
}
