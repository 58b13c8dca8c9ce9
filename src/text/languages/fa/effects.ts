import type { RulesetId } from '../../../model/games.js';
import type { Protection } from '../../../model/effect.js';
import type { Outcome } from '../../../model/state.js';
import { isPlayer, type WithNouns } from '../../phrasebook/noun.js';
import type { Effects, Scene, Victory } from '../../phrasebook/phrasebook.js';
import { actionCount, cardAsObject, cards, cubes, digits, theCard, titled } from './grammar.js';

const WON: Readonly<Record<Victory, string>> = {
  cures: 'تیم پیروز شد: داروی همهٔ بیماری‌ها کشف شد.',
  mutation: 'تیم پیروز شد: داروی چهار بیماری کشف شد و جهش هم مهار شد.',
  superbug: 'تیم پیروز شد: داروی هر پنج بیماری کشف و ابرمیکروب ریشه‌کن شد.',
  untouched: 'تیم پیروز شد: دسته کارت بازیکنان تمام شد، اما بیماری‌های بدون دارو هرگز پیدا نشدند.',
};

export function ending(outcome: WithNouns<Outcome<RulesetId>>, { victory }: Scene): string {
  if (outcome.result === 'won') return WON[victory];
  return {
    outbreaks: 'تیم شکست خورد: تعداد شیوع‌ها به حد نهایی رسید.',
    cubes: `تیم شکست خورد: مکعب‌های ${outcome.color ?? 'بیماری'} تمام شد.`,
    'player-deck': 'تیم شکست خورد: دسته کارت بازیکنان تمام شد.',
    'infection-rate': 'تیم شکست خورد: نشانگر نرخ سرایت به آخر شمارشگر رسید.',
  }[outcome.reason];
}

/** Why a city gains no cube, where no card or player is the cause. */
const SPARED: { readonly [P in Protection]?: string } = {
  eradicated: 'این بیماری ریشه‌کن شده است',
  'already-broke-out': 'پیش‌تر در آن شیوع رخ داده است',
  'already-reached': 'این زنجیره پیش‌تر به آن رسیده است',
};

export const effects: Partial<Effects> = {
  'turn-began': ({ number, player, actions }) =>
    `نوبت ${digits(number)}: ${player} ${actionCount(actions)} دارد.`,
  'action-spent': ({ player, left }) =>
    left > 0
      ? `${player} یک اقدام انجام داد و ${actionCount(left)} دیگر دارد.`
      : `${player} آخرین اقدامش را انجام داد.`,
  'actions-passed': ({ player, count }) => `${player} از ${actionCount(count)} صرف‌نظر کرد.`,
  'actions-gained': ({ player, count }) => `${player} ${actionCount(count)} اضافه گرفت.`,
  'pawn-moved': ({ player, from, to, by }, { name }) => {
    const route = `از ${from} به ${to}`;
    if (by === 'dispatch') return `${player} ${route} اعزام شد.`;
    const means = by === 'drive' ? 'خودرو' : by === 'shuttle-flight' ? 'شاتل' : name(by);
    return `${player} با ${means} ${route} رفت.`;
  },
  'card-drawn': ({ player, card }) => `${player} ${cardAsObject(card)} کشید.`,
  'card-discarded': ({ player, card, reason }) =>
    `${player} ${cardAsObject(card)} ${reason === 'spent' ? 'خرج کرد' : 'سوزاند'}.`,
  'card-shared': ({ card, giver, taker }) => `${giver} ${cardAsObject(card)} به ${taker} داد.`,
  'event-played': ({ player, card, stored }) =>
    stored
      ? `${player} رویداد ذخیره‌شدهٔ ${titled(card)} را بازی کرد و این کارت از بازی خارج شد.`
      : `${player} ${cardAsObject(card)} بازی کرد.`,
  'station-built': ({ city, from }) =>
    from ? `ایستگاه تحقیقاتی از ${from} به ${city} منتقل شد.` : `در ${city} یک ایستگاه تحقیقاتی ساخته شد.`,
  'cube-placed': ({ city, color, source }) =>
    source.id === city.id
      ? `یک مکعب ${color} در ${city} قرار گرفت.`
      : `یک مکعب ${color} از ${source} به ${city} سرایت کرد.`,
  'cube-prevented': ({ city, color, by }, { holder }) => {
    const why = SPARED[by];
    if (!why) {
      const means = holder(by);
      if (isPlayer(means)) return `${means} از ${city} در برابر بیماری ${color} محافظت کرد.`;
      return `${titled(means)} از ${city} در برابر بیماری ${color} محافظت کرد.`;
    }
    return `در ${city} مکعب ${color} قرار نگرفت، چون ${why}.`;
  },
  'cubes-removed': ({ city, color, count, by }, { current, holder, acting }) => {
    const removed = cubes(count, color);
    if (by === 'treat')
      return acting ? `${current} ${removed} را در ${city} درمان کرد.` : `${removed} در ${city} درمان شد.`;
    if (by === 'field-operative') return `${current} ${removed} را از ${city} برداشت.`;
    const means = holder(by);
    const isFree = by === 'medic' || by === 'containment-specialist';
    return isPlayer(means)
      ? `${means} ${isFree ? 'بدون صرف اقدام، ' : ''}${removed} را از ${city} برداشت.`
      : `با ${titled(means)}، ${removed} از ${city} برداشته شد.`;
  },
  'cubes-lost': ({ color, count }) => `انبار ${cubes(count, color)} را برای همیشه از دست داد.`,
  outbreak: ({ city, color, parent, count }) =>
    `شیوع ${digits(count)}: ${parent ? `در پی شیوع در ${parent}، ` : ''}بیماری ${color} در ${city} شیوع پیدا کرد!`,
  'cure-discovered': ({ player, color }) => `${player} داروی بیماری ${color} را کشف کرد!`,
  'disease-eradicated': ({ color }) => `بیماری ${color} ریشه‌کن شد!`,
  epidemic: ({ count, rate }) => `همه‌گیری شمارهٔ ${digits(count)} آغاز شد! نرخ سرایت ${digits(rate)} است.`,
  'infection-card-drawn': ({ city, from }) =>
    `کارت ${city} از ${from === 'top' ? 'روی' : 'زیر'} دسته کارت سرایت کشیده شد.`,
  intensified: ({ count }) => `تشدید: ${cards(count)} سوختهٔ سرایت بُر خورد و روی دسته قرار گرفت.`,
  'infection-deck-reshuffled': ({ count }) =>
    `دسته کارت سرایت تمام شد و با بُر زدن ${cards(count)} سوخته از نو ساخته شد.`,
  'crisis-began': ({ card, ongoing, delayed }) => {
    if (card.kind === 'mutation') return `${titled(card)} رخ داد!`;
    if (card.kind === 'emergency') {
      return `${theCard(card)} رخ داد!${ongoing ? ' اثر آن تا وضعیت اضطراری بعدی ادامه دارد.' : delayed ? ' اثر آن در شیوع بعدی پیدا می‌شود.' : ''}`;
    }
    return `${theCard(card)} رخ داد!${ongoing ? ' اثر آن تا بحران بعدی ادامه دارد.' : ''}`;
  },
  'crisis-ended': ({ card }) => `${theCard(card)} پایان یافت.`,
  'game-ended': ({ outcome }, scene) => ending(outcome, scene),
  'card-recovered': ({ player, card }) => `${player} ${cardAsObject(card)} از کارت‌های سوخته برداشت.`,
};
