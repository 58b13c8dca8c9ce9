// What the people at a seeded game would tell a tracker.
import { infectionRate, rulesetOf } from 'pandemic-rules';
import { firstLook, setupOf } from './told.js';

export function trackedSetup(given, state) {
  const {
    options: { players, firstPlayer, ...options },
  } = setupOf(given, state);
  const seen = firstLook(state);
  const entries = state.infectionDiscard
    .filter((card) => card in state.cubes)
    .map((infected) => ({ infected }));
  return {
    options: { ...options, players: players.length },
    entries: seen.length > 0 ? [...entries, { forecast: seen }] : entries,
  };
}

function entriesFor(effect, table) {
  if (effect.type === 'card-drawn') return { playerCards: 1 };
  if (effect.type === 'infection-card-drawn')
    return { [effect.from === 'top' ? 'infected' : 'bottom']: effect.city };
  if (effect.type === 'forecast-shown' || effect.type === 'infection-cards-seen')
    return { forecast: effect.cards };
  if (effect.type === 'rumor-shown') return { forecast: effect.cards };
  if (effect.type === 'rumor-dismissed')
    return [
      { forecast: [effect.card, ...table.turn.rumor.cards.filter((card) => card !== effect.card)] },
      { infected: effect.card },
    ];
  if (effect.type === 'player-cards-shown' || effect.type === 'player-cards-arranged') {
    const epidemics = ['epidemic', ...rulesetOf(table).strainCards];
    return {
      nextPlayerCards: (effect.cards ?? effect.order).map((card) =>
        epidemics.includes(card) ? 'epidemic' : 'other',
      ),
    };
  }
  if (effect.type === 'infection-card-returned') return { returned: effect.city };
  if (effect.type === 'rate-increased') return { rateSteps: 1 };
  if (effect.card === 'time-runs-out' && ['crisis-began', 'crisis-ended'].includes(effect.type))
    return { cardsPerDraw: rulesetOf(table).cardsPerDraw + Number(effect.type === 'crisis-began') };
  if (effect.type === 'forecast-arranged') return { forecast: effect.order };
  return effect.type === 'infection-card-removed' ? { removed: effect.city } : [];
}

/** The entries up to each moment at which no epidemic is under way, and the table then. */
export function* trackedBy(moves) {
  let effects = [];
  let rate = null;
  for (const move of moves) {
    const table = move.after;
    effects.push(...move.effects.map((effect) => [effect, move.before]));
    if (table.outcome || table.turn.phase === 'intensify' || table.turn.pending.length > 0) continue;
    const entries = [];
    let isEpidemic = false;
    for (const [effect, before] of effects) {
      if (effect.type === 'infection-card-set-aside') entries[entries.length - 1] = { setAside: effect.city };
      isEpidemic ||= effect.type === 'epidemic';
      const isItsCity = isEpidemic && effect.type === 'infection-card-drawn' && effect.city in table.cubes;
      entries.push(...[isItsCity ? { epidemic: effect.city } : entriesFor(effect, before)].flat());
      if (isItsCity) isEpidemic = false;
    }
    const banned = table.travelBan ? infectionRate(table) : null;
    if (banned !== rate) entries.push({ infectionRate: (rate = banned) });
    effects = [];
    yield { entries, table };
  }
}
