import type { Outcome } from '../../../model/state.js';
import type { RulesetId } from '../../../model/vocabulary.js';
import type { Effects } from '../../phrasebook.js';
import { actionCount, cardAsObject, cards, cubes, digits, list, theCard, titled } from './grammar.js';
import { name } from './names.js';

export function ending(outcome: Outcome<RulesetId>): string {
  if (outcome.result === 'won') return 'تیم پیروز شد: داروی همهٔ بیماری‌ها کشف شد.';
  return {
    outbreaks: 'تیم شکست خورد: تعداد شیوع‌ها به حد نهایی رسید.',
    cubes: `تیم شکست خورد: مکعب‌های ${outcome.color ? name(outcome.color) : 'بیماری'} تمام شد.`,
    'player-deck': 'تیم شکست خورد: دسته کارت بازیکنان تمام شد.',
    'infection-rate': 'تیم شکست خورد: نشانگر نرخ سرایت به آخر شمارشگر رسید.',
  }[outcome.reason];
}

export const effects: Effects = {
  'turn-began': ({ number, player, actions }) =>
    `نوبت ${digits(number)}: ${name(player)} ${actionCount(actions)} دارد.`,
  'action-spent': ({ player, left }) =>
    left > 0
      ? `${name(player)} یک اقدام انجام داد و ${actionCount(left)} دیگر دارد.`
      : `${name(player)} آخرین اقدامش را انجام داد.`,
  'actions-passed': ({ player, count }) => `${name(player)} از ${actionCount(count)} صرف‌نظر کرد.`,
  'actions-gained': ({ player, count }) => `${name(player)} ${actionCount(count)} اضافه گرفت.`,
  'pawn-moved': ({ player, from, to, by }) => {
    const route = `از ${name(from)} به ${name(to)}`;
    if (by === 'dispatch') return `${name(player)} ${route} اعزام شد.`;
    const means = by === 'drive' ? 'خودرو' : by === 'shuttle-flight' ? 'شاتل' : name(by);
    return `${name(player)} با ${means} ${route} رفت.`;
  },
  'card-drawn': ({ player, card }) => `${name(player)} ${cardAsObject(card)} کشید.`,
  'card-discarded': ({ player, card, reason }) =>
    `${name(player)} ${cardAsObject(card)} ${reason === 'spent' ? 'خرج کرد' : 'سوزاند'}.`,
  'card-shared': ({ card, giver, taker }) => `${name(giver)} ${cardAsObject(card)} به ${name(taker)} داد.`,
  'event-played': ({ player, card, stored }) =>
    stored
      ? `${name(player)} رویداد ذخیره‌شدهٔ ${titled(card)} را بازی کرد و این کارت از بازی خارج شد.`
      : `${name(player)} ${cardAsObject(card)} بازی کرد.`,
  'event-stored': ({ player, card }) => `${name(player)} ${cardAsObject(card)} برای بعد ذخیره کرد.`,
  'station-built': ({ city, from }) =>
    from
      ? `ایستگاه تحقیقاتی از ${name(from)} به ${name(city)} منتقل شد.`
      : `در ${name(city)} یک ایستگاه تحقیقاتی ساخته شد.`,
  'cube-placed': ({ city, color, source }) =>
    source === city
      ? `یک مکعب ${name(color)} در ${name(city)} قرار گرفت.`
      : `یک مکعب ${name(color)} از ${name(source)} به ${name(city)} سرایت کرد.`,
  'cube-prevented': ({ city, color, by }) => {
    if (by === 'medic' || by === 'quarantine-specialist') {
      return `${name(by)} از ${name(city)} در برابر بیماری ${name(color)} محافظت کرد.`;
    }
    const why = {
      eradicated: 'این بیماری ریشه‌کن شده است',
      'already-broke-out': 'پیش‌تر در آن شیوع رخ داده است',
      'already-reached': 'این زنجیره پیش‌تر به آن رسیده است',
    }[by];
    return `در ${name(city)} مکعب ${name(color)} قرار نگرفت، چون ${why}.`;
  },
  'cubes-removed': ({ city, color, count, by }, { current }) =>
    ({
      treat: `${name(current)} ${cubes(count, color)} را در ${name(city)} درمان کرد.`,
      medic: `پزشک بدون صرف اقدام، ${cubes(count, color)} را از ${name(city)} برداشت.`,
      'remote-treatment': `با درمان از راه دور، ${cubes(count, color)} از ${name(city)} برداشته شد.`,
    })[by],
  'cubes-lost': ({ color, count }) => `انبار ${cubes(count, color)} را برای همیشه از دست داد.`,
  outbreak: ({ city, color, parent, count }) =>
    `شیوع ${digits(count)}: ${parent ? `در پی شیوع در ${name(parent)}، ` : ''}بیماری ${name(color)} در ${name(city)} شیوع پیدا کرد!`,
  'cure-discovered': ({ player, color }) => `${name(player)} داروی بیماری ${name(color)} را کشف کرد!`,
  'disease-eradicated': ({ color }) => `بیماری ${name(color)} ریشه‌کن شد!`,
  epidemic: ({ count, rate }) => `همه‌گیری شمارهٔ ${digits(count)} آغاز شد! نرخ سرایت ${digits(rate)} است.`,
  'infection-card-drawn': ({ city, from }) =>
    `کارت ${name(city)} از ${from === 'top' ? 'روی' : 'زیر'} دسته کارت سرایت کشیده شد.`,
  intensified: ({ count }) => `تشدید: ${cards(count)} سوختهٔ سرایت بُر خورد و روی دسته قرار گرفت.`,
  'infection-deck-reshuffled': ({ count }) =>
    `دسته کارت سرایت تمام شد و با بُر زدن ${cards(count)} سوخته از نو ساخته شد.`,
  'infection-card-removed': ({ city }) => `کارت سرایت ${name(city)} از بازی خارج شد.`,
  'infection-skipped': () => 'شب آرام گذشت و هیچ شهری آلوده نشد.',
  'infection-step-added': () => 'در این نوبت، مرحلهٔ آلوده کردن شهرها یک بار بیشتر انجام می‌شود.',
  'forecast-shown': ({ cards }) => `پیش‌بینی این کارت‌ها را از بالا به پایین نشان داد: ${list(cards)}.`,
  'forecast-arranged': ({ player, order }) =>
    `${name(player)} کارت‌ها را از بالا به پایین چنین چید: ${list(order)}.`,
  'crisis-began': ({ card, ongoing }) =>
    `${theCard(card)} رخ داد!${ongoing ? ' اثر آن تا بحران بعدی ادامه دارد.' : ''}`,
  'crisis-ended': ({ card }) => `${theCard(card)} پایان یافت.`,
  'game-ended': ({ outcome }) => ending(outcome),
};
