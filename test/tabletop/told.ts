// What a seeded game shows, as the people at a real table would tell it.

/** One value for each card that an effect shows, and for a tie that chance settled. */
export function shownBy(effects) {
  return effects.flatMap((effect) => {
    if (effect.type === 'card-drawn') return [effect.card];
    if (effect.type === 'infection-card-drawn') return [effect.city];
    if (effect.type === 'forecast-shown' || effect.type === 'infection-cards-seen') return effect.cards;
    return effect.type === 'strain-fixed' && effect.tie ? [effect.color] : [];
  });
}

/** The options and cards that set a table up as a dealt state is. */
export function setupOf({ seed, ...options }, state) {
  const looks = state.players[state.turn.player].role === 'troubleshooter';
  const seen = state.secret.infectionDeck
    .toReversed()
    .slice(0, looks ? (state.settings.variant?.infectionRates?.[0] ?? 2) : 0);
  return {
    options: { ...options, players: state.players.map(({ role }) => role) },
    revealed: [
      ...state.infectionDiscard.filter((card) => card in state.cubes),
      ...state.players.flatMap(({ hand }) => hand),
      ...seen,
    ],
  };
}
