import { cityInfo, type AnyRuleset } from '../model/ruleset.js';
import type { RulebookLanguage } from './language.js';
import { listOf, phrase, type Values } from './messages.js';

/** The numbers and names of a game that any message may use. A list is already in words. */
export function gameValues(ruleset: AnyRuleset, language: RulebookLanguage): Values {
  const { start, cities, setupCubes, startingHand, openHands } = ruleset;
  const custom = (ruleset.id as string) === 'custom';
  const playerCounts = Object.keys(startingHand).map(Number);
  const colors = ruleset.colors.filter((color) => !(color in ruleset.extraColors));
  const citiesByColor = colors.map((color) =>
    phrase(language, 'cities-of-color', {
      color: language.name(color),
      count: cities.filter((city) => cityInfo(ruleset, city).color === color).length,
    }),
  );
  return {
    board: custom ? 'custom' : 'boxed',
    start: custom ? cityInfo(ruleset, start).name : language.name(start),
    cities: cities.length,
    colors: colors.length,
    citiesByColor: listOf(language, citiesByColor),
    roles: ruleset.roles.length,
    events: ruleset.events.length,
    fewestPlayers: Math.min(...playerCounts),
    mostPlayers: Math.max(...playerCounts),
    playerCounts: listOf(language, playerCounts, 'or'),
    startingHands: listOf(language, Object.values(startingHand), 'or'),
    openHands: openHands === 'always' ? 'always' : openHands.length === 0 ? 'never' : 'introductory',
    setupCards: setupCubes.length,
    setupCubes: listOf(language, setupCubes),
    infectionRates: listOf(language, ruleset.infectionRates),
    actionsPerTurn: ruleset.actionsPerTurn,
    cardsPerDraw: ruleset.cardsPerDraw,
    handLimit: ruleset.handLimit,
    cureCards: ruleset.cureCards,
    cubesPerColor: ruleset.cubesPerColor,
    maxStations: ruleset.maxStations,
    losingOutbreak: ruleset.losingOutbreak,
  };
}
