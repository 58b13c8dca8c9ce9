import type { Draft } from 'immer';
import type { AnySecret, AnyTable } from '../model/wide.js';

// These copy a Simulator's own objects and no others, so that V8 sees one shape at each line. Only frozen
// parts are shared: the settings and each city's row of cubes.

export function cloneTable(table: Draft<AnyTable>): Draft<AnyTable> {
  const { turn, removed, forecast, outcome } = table;
  return {
    format: table.format,
    ruleset: table.ruleset,
    revision: table.revision,
    settings: table.settings,
    tick: table.tick,
    players: table.players.map(({ role, city, hand, stored }) => ({
      role,
      city,
      hand: hand.slice(),
      stored,
    })),
    turn: {
      number: turn.number,
      player: turn.player,
      actionsLeft: turn.actionsLeft,
      phase: turn.phase,
      pending: turn.pending.slice(),
      infectSteps: turn.infectSteps,
      infected: turn.infected,
      flown: turn.flown,
      brokeOut: turn.brokeOut.map(({ city, color }) => ({ city, color })),
    },
    cubes: { ...table.cubes },
    supply: { ...table.supply },
    diseases: { ...table.diseases },
    stations: table.stations.slice(),
    outbreaks: table.outbreaks,
    epidemics: table.epidemics,
    playerDiscard: table.playerDiscard.slice(),
    infectionDiscard: table.infectionDiscard.slice(),
    playerPiles: table.playerPiles.map(({ size, epidemics, crises }) => ({ size, epidemics, crises })),
    infectionLayers: table.infectionLayers.map((layer) => layer.slice()),
    crisis: table.crisis,
    outcome: outcome && { ...outcome },
    quietNight: table.quietNight,
    forecast: forecast && { player: forecast.player, cards: forecast.cards.slice() },
    removed: {
      playerCards: removed.playerCards.slice(),
      infectionCards: removed.infectionCards.slice(),
      crises: removed.crises.slice(),
      cubes: { ...removed.cubes },
    },
  };
}

export function cloneSecret({ rng, playerDeck, infectionDeck }: Draft<AnySecret>): Draft<AnySecret> {
  return { rng: rng.slice(), playerDeck: playerDeck.slice(), infectionDeck: infectionDeck.slice() };
}
