// What the panels above and below the map say.
import { spareDoses } from '../../cards/superbug/vaccine.js';
import { infectionRate } from '../../engine/infection-rate.js';
import { inForce } from '../../engine/readers.js';
import { colorOf } from '../../model/ruleset.js';
import type { AnyColor, AnyPlayerCard } from '../../model/wide.js';
import { inForceText } from '../../text/phrases.js';
import { handSizeOf, type Page } from '../../text/speak/scene.js';
import { sum } from '../geometry.js';
import type { Drawing } from './options.js';
import type { Chip } from './panel.js';
import { diseaseShape, dose, factory, marker, pawn, station } from './pieces.js';

/** Each disease with its supply, the counters, and the cards in force. */
export function statusChips(drawing: Drawing, { table, game, book }: Page): Chip[][] {
  const { ruleset, name, number } = drawing;
  // From right to left, a slash would not say which number is the whole.
  const outOf = (count: number, most: number): string =>
    book.direction === 'rtl' ? book.table.outOf(count, most) : `${number(count)} / ${number(most)}`;
  const diseases = ruleset.colors.map((color): Chip => {
    const status = table.diseases[color] ?? 'active';
    return {
      icon: shapeIcon(drawing, color),
      label: status === 'active' ? name(color) : `${name(color)} (${name(status)})`,
      figure: number(table.supply[color] ?? 0),
      style: status === 'active' ? undefined : 'card',
    };
  });
  const counters: Chip[] = [
    { label: name('outbreaks'), figure: outOf(table.outbreaks, ruleset.losingOutbreak) },
    { label: name('epidemics'), figure: outOf(table.epidemics, table.settings.epidemics) },
    { label: name('infection-rate'), figure: number(infectionRate(table)) },
    { label: name('player-deck'), figure: number(sum(table.playerPiles.map(({ size }) => size))) },
    {
      icon: (at) => station(drawing, { x: at.x, y: at.y + 1 }, 0.55),
      label: name('stations'),
      figure: outOf(table.stations.length, ruleset.maxStations),
    },
  ];
  const { strain, quarantines, markers = 0, factories, knownPlayerCards = [] } = table;
  if (quarantines) {
    const figure = outOf(Object.keys(quarantines).length, markers);
    counters.push({ icon: (at) => marker(drawing, at), label: name('markers'), figure });
  }
  if (factories) {
    const figure = number(Object.keys(factories).length);
    counters.push({ icon: (at) => factory(drawing, at), label: name('factories'), figure });
  }
  const known = knownPlayerCards.map((each) => cardChip(drawing, each));
  // A strain card stands with its strain.
  const others = inForce(table).filter(({ card }) => !strain?.cards.some((each) => each === card));
  const card = (id: string): Chip => ({ label: name(id), style: 'card' });
  const virulent: Chip[] = strain?.color
    ? [
        { label: name('virulent-strain'), style: 'heading' },
        { icon: shapeIcon(drawing, strain.color), label: name(strain.color) },
        ...strain.cards.map(card),
      ]
    : [];
  const supply: Chip = { label: name('supply'), style: 'heading' };
  return [
    [supply, ...diseases, ...(factories ? [doseChip(drawing, spareDoses(game.table))] : [])],
    ...counters.map((chip) => [chip]),
    virulent,
    ...others.map((item): Chip[] => [{ label: inForceText(table, item, drawing.language), style: 'card' }]),
    known.length > 0 ? [{ label: book.table.knownCards, style: 'heading' } as const, ...known] : [],
  ].filter((group) => group.length > 0);
}

/** Each seat's pawn, role, cards, samples and doses, and the CDC's hand. A hidden hand shows only its size. */
export function playerChips(drawing: Drawing, { table }: Page): Chip[][] {
  const { namer, name, number } = drawing;
  const seats = table.players.map((player, seat): Chip[] => [
    {
      icon: (at) => pawn(drawing, seat, { x: at.x, y: at.y - 2 }),
      label:
        namer.player(seat).kind === 'person'
          ? `${namer.player(seat)} (${name(player.role)})`
          : name(player.role),
      style: 'heading',
    },
    ...(player.hand?.map((card) => cardChip(drawing, card)) ?? [
      { label: name('hand'), figure: number(handSizeOf(player)) },
    ]),
    ...drawing.ruleset.colors.flatMap((color) => {
      const count = player.samples?.[color];
      return count ? { icon: shapeIcon(drawing, color), label: name(color), figure: number(count) } : [];
    }),
    ...(player.stored ? [{ label: `(${name(player.stored)})` }] : []),
    ...(player.doses ? [doseChip(drawing, player.doses)] : []),
  ]);
  if (!table.cdc) return seats;
  return [
    ...seats,
    [{ label: name('cdc'), style: 'heading' }, ...table.cdc.hand.map((card) => cardChip(drawing, card))],
  ];
}

function doseChip(drawing: Drawing, count: number): Chip {
  return { icon: (at) => dose(drawing, at), label: drawing.name('vaccine'), figure: drawing.number(count) };
}

function cardChip(drawing: Drawing, card: AnyPlayerCard): Chip {
  const { ruleset, namer } = drawing;
  const icon =
    ruleset.isCity(card) || ruleset.isBonus(card) ? shapeIcon(drawing, colorOf(ruleset, card)) : undefined;
  return { label: namer.card(card).name, style: 'card', icon };
}

function shapeIcon(drawing: Drawing, color: AnyColor): Chip['icon'] {
  return (at) => diseaseShape(drawing, color, at, 0.68);
}
