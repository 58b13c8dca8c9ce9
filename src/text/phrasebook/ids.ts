// The ids that every language has words for.
import { BRINK_IDS } from '../../model/boxes/on-the-brink.js';
import type { RulesetId } from '../../model/games.js';
import { BOX_IDS, everyId, rulesetIds } from '../../model/ids.js';
import type { NounKind } from './noun.js';

/** The boxes that have an id. */
export function boxesWith(id: string): RulesetId[] {
  return rulesetIds.filter((box) =>
    Object.values(BOX_IDS[box])
      .flat()
      .includes(id as never),
  );
}

function everyKind(): ReadonlyMap<string, NounKind> {
  const kinds: [NounKind, readonly string[]][] = [
    ['city', everyId('cities')],
    ['color', everyId('colors')],
    ['role', [...everyId('roles'), ...everyId('helpers'), 'none']],
    ['event', everyId('events')],
    ['crisis', everyId('crises')],
    ['strain', everyId('strainCards')],
    ['mutation', [...BRINK_IDS.crises, ...BRINK_IDS.infectionCards]],
  ];
  return new Map(kinds.flatMap(([kind, ids]) => ids.map((id) => [id, kind] as const)));
}

const KINDS = /* @__PURE__ */ everyKind();

export function kindOf(id: string): NounKind {
  return KINDS.get(id) ?? 'other';
}

export function isFlight(transport: string): boolean {
  return transport === 'airlift' || transport.endsWith('-flight');
}
