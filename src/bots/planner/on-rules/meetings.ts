// Handovers for which a teammate is first brought to the card's city. No single step of one looks any good.
import { distinct } from '../../../model/collections.js';
import { colorOf } from '../../../model/ruleset.js';
import type { AnyAction, AnyCity } from '../../../model/wide.js';
import { whyIllegal } from '../../../rules/referee.js';
import { currentPlayer, isCured } from '../../../rules/table.js';
import type { Macro } from './errands.js';
import type { Line } from './line.js';

/** The moves that can take a teammate to the current player, however far. */
const SUMMONS: readonly AnyAction['type'][] = ['airlift', 'dispatch'];

/** Each walk, summons and handover. `others` are the actions that may be sent, beside the pawn's own moves and work. */
export function meetings(line: Line, macros: readonly Macro[], others: readonly AnyAction[]): AnyAction[][] {
  const { table, rules } = line;
  const types = distinct(others.map(({ type }) => type).filter((type) => SUMMONS.includes(type)));
  if (types.length === 0) return [];
  const isWanted = (city: AnyCity): boolean =>
    !isCured(table, colorOf(rules, city)) && table.players.some(({ hand }) => hand.includes(city));
  const walks = macros.filter(
    ({ kind, to, spends, actions }) =>
      kind === 'move' && spends.length === 0 && actions.length < table.turn.actionsLeft && isWanted(to),
  );
  return [[], ...walks.map(({ actions }) => actions)].flatMap((walk) => {
    const arrival = line.branch().play(walk);
    const to = currentPlayer(arrival.table).city;
    const summons = types.flatMap((type) =>
      table.players.map((_, pawn) => ({ type, pawn, to }) as AnyAction),
    );
    return summons
      .filter((summon) => !whyIllegal(arrival, summon))
      .flatMap((summon) =>
        handovers(arrival.branch().play([summon])).map((share) => [...walk, summon, share]),
      );
  });
}

function handovers(line: Line): AnyAction[] {
  const shares: AnyAction[] = [];
  line.rules.actionRules['share-knowledge'].list(line, shares);
  return shares.filter((share) => !whyIllegal(line, share));
}
