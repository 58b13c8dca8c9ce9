// What a seeded game shows, as the people at a real table would tell it.

/** One value for each card that an effect shows, and for a tie that chance settled. `before` is the table then. */
export function shownBy(effects, before = {}) {
  return effects.flatMap((effect) => {
    if (effect.type === 'card-drawn' || effect.type === 'sequence-card-drawn') return [effect.card];
    if (effect.type === 'infection-card-drawn') return [effect.city];
    if (effect.type === 'player-cards-shown') return effect.cards.slice(before.knownPlayerCards.length);
    if (['forecast-shown', 'infection-cards-seen', 'rumor-shown'].includes(effect.type)) return effect.cards;
    return effect.type === 'strain-fixed' && effect.tie ? [effect.color] : [];
  });
}

/** The infection cards that a Troubleshooter who starts has seen. */
export function firstLook(state) {
  const looks = state.players[state.turn.player].role === 'troubleshooter';
  return state.secret.infectionDeck
    .toReversed()
    .slice(0, looks ? (state.settings.variant?.infectionRates?.[0] ?? 2) : 0);
}

/** The options and cards that set a table up as a dealt state is. */
export function setupOf({ seed, ...options }, state) {
  return {
    options: { ...options, players: state.players.map(({ role }) => role) },
    revealed: [
      ...state.infectionDiscard.filter((card) => card in state.cubes),
      ...state.playerDiscard,
      ...state.players.flatMap(({ hand }) => hand),
      ...(state.cdc?.hand ?? []),
      ...(state.lab ? [state.lab.lines.upper.card] : []),
      ...firstLook(state),
    ],
  };
}
