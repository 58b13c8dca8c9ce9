import { memo } from '../../model/collections.js';
import { cityInfo } from '../../games/lookup.js';
import type { AnyCityInfo, AnyRuleset } from '../../model/ruleset.js';
import { movePawn, needElsewhere } from '../../rules/board/pawns.js';
import { append, shared, type ActionRule } from '../../rules/play.js';

const airliftsOf = memo((pawn: number) =>
  memo((from: AnyCityInfo, ruleset: AnyRuleset) =>
    ruleset.cities.filter((to) => to !== from.id).map((to) => shared({ type: 'airlift', pawn, to })),
  ),
);

export const airlift: ActionRule<'airlift'> = {
  check: (table, { pawn, to }) => needElsewhere(table, pawn, to),
  perform: (play, { pawn, to }) => movePawn(play, pawn, to, 'airlift'),
  list(table, out, ruleset) {
    table.players.forEach(({ city }, pawn) =>
      append(out, airliftsOf(pawn)(cityInfo(ruleset, city), ruleset)),
    );
  },
};
