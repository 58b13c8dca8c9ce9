// What the panels above and below the map say.
import { infectionRate } from '../../engine/infection-rate.js';
import { inForce } from '../../engine/readers.js';
import type { AnyCity, AnyColor, AnyHandCard } from '../../model/wide.js';
import { inForceText } from '../../text/phrases.js';
import { handSizeOf, type SeenTable } from '../../text/speak/scene.js';
import { sum } from '../geometry.js';
import type { Drawing } from './options.js';
import type { Chip } from './panel.js';
import { diseaseShape, pawn, station } from './pieces.js';

/** Each disease with its supply, the counters, and the cards in force. */
export function statusChips(drawing: Drawing, table: SeenTable): Chip[][] {
  const { ruleset, name, number } = drawing;
  // Between Persian digits, a slash without spaces reads as a decimal point.
  const outOf = (count: number, most: number): string => `${number(count)} / ${number(most)}`;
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
  const { strain } = table;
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
    [supply, ...diseases],
    ...counters.map((chip) => [chip]),
    virulent,
    ...others.map((item): Chip[] => [{ label: inForceText(table, item, drawing.language), style: 'card' }]),
  ].filter((group) => group.length > 0);
}

/** Each seat's pawn, role, cards and samples. A hidden hand shows only its size. */
export function playerChips(drawing: Drawing, table: SeenTable): Chip[][] {
  const { namer, name, number } = drawing;
  return table.players.map((player, seat): Chip[] => [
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
  ]);
}

function cardChip(drawing: Drawing, card: AnyHandCard): Chip {
  const color = drawing.ruleset.board[card as AnyCity]?.color;
  return { label: drawing.namer.card(card).name, style: 'card', icon: color && shapeIcon(drawing, color) };
}

function shapeIcon(drawing: Drawing, color: AnyColor): Chip['icon'] {
  return (at) => diseaseShape(drawing, color, at, 0.68);
}
