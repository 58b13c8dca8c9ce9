// What a city of a custom board may have for an id.
import { distinct } from '../model/collections.js';
import type { RulesetId } from '../model/games.js';
import { BOX_IDS } from '../model/ids.js';

/** No board may take the ids of these boxes. The list cannot grow, or boards that open today would not. */
const RESERVED_EVERYWHERE: readonly RulesetId[] = ['base', 'hot-zone-north-america', 'on-the-brink'];

const SPELLING = /^(?=.*\p{L})[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u;

/** Ids that differ only in letter case, accents or separators name one city. */
export function fold(id: string): string {
  return id
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\s_-]/g, '')
    .toLowerCase();
}

/** Gives what is wrong with an id on a board that extends this box, if anything is. */
export function idChecker(box: RulesetId): (id: string) => string | undefined {
  const reserved = reservedIds([...RESERVED_EVERYWHERE, box]);
  const [cards, colors] = [new Set(reserved.cards.map(fold)), new Set(reserved.colors.map(fold))];
  return (id) => {
    if (!SPELLING.test(id)) return 'must hold a letter, and only letters, digits, hyphens and underscores';
    if (cards.has(fold(id))) return "is the id of a card, and cannot be a city's id";
    if (colors.has(fold(id))) return "is a color, and cannot be a city's id";
    return id in Object.prototype
      ? "is a key of every JavaScript object, and cannot be a city's id"
      : undefined;
  };
}

function reservedIds(boxes: readonly RulesetId[]): { cards: string[]; colors: string[] } {
  const cardsOf = (box: RulesetId): string[] => {
    const { cities, colors, actions, houseRules, difficulties, players, expansions, ...cards } = BOX_IDS[box];
    return Object.values(cards).flat();
  };
  return {
    cards: distinct(['epidemic', ...boxes.flatMap(cardsOf)]),
    colors: distinct(boxes.flatMap((box) => BOX_IDS[box].colors)),
  };
}

/**
 * The ids that every board refuses, as a pattern for JSON Schema. Many validators know no `\p{L}`, and some read
 * a pattern in UTF-16 units, so its characters are spelt out in ranges that mean the same either way.
 */
export function refusedIdPattern(): string {
  const { cards, colors } = reservedIds(RESERVED_EVERYWHERE);
  const inAnyCase = (id: string): string =>
    id.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`).replaceAll('-', '[_-]*');
  const taken = [...[...cards, ...colors].map(inAnyCase), ...Object.getOwnPropertyNames(Object.prototype)];
  const emoji = '(?![\\x00-\u{1EFFF}])[ -\u{1FBFF}]';
  return [
    `^(${taken.join('|')})$`,
    `^(_|-|${spellOut(/\p{M}+/gu)})`,
    `^(_|-|${spellOut(/[\p{M}\p{N}]+/gu)})+$`,
    spellOut(/[^\p{L}\p{M}\p{N}\p{Cn}\p{Cs}\u{10000}-\u{10FFFF}_-]+/gu),
    emoji,
  ].join('|');
}

/** A class of the characters below U+10000 that `runs` matches. */
function spellOut(runs: RegExp): string {
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const found = characters.join('').match(runs)!;
  return `[${found.map((run) => `${escape(run[0]!)}-${escape(run.at(-1)!)}`).join('')}]`;
}
