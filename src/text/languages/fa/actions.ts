import type { AnyCity, AnyRole } from '../../../model/wide.js';
import { listIn } from '../../intl.js';
import type { Actions, Steps } from '../../phrasebook.js';
import { digits, list, theCard, titled } from './grammar.js';
import { name } from './names.js';

function go(way: string, by: string, to: AnyCity, pawn?: AnyRole): string {
  return pawn ? `بردن ${name(pawn)} به ${name(to)} با ${by}` : `${way} به ${name(to)}`;
}

function build(city: AnyCity, from?: AnyCity): string {
  return from
    ? `انتقال ایستگاه تحقیقاتی از ${name(from)} به ${name(city)}`
    : `ساخت ایستگاه تحقیقاتی در ${name(city)}`;
}

export const actions: Actions = {
  drive: ({ to, pawn }) => go('رانندگی', 'خودرو', to, pawn),
  'direct-flight': ({ type, to, pawn }) => go(name(type), name(type), to, pawn),
  'charter-flight': ({ type, to, pawn }) => go(name(type), name(type), to, pawn),
  'shuttle-flight': ({ type, to, pawn }) => go(name(type), 'شاتل', to, pawn),
  dispatch: ({ pawn, to }) => `اعزام ${name(pawn)} به ${name(to)}`,
  'operations-flight': ({ to, card }) => `پرواز عملیاتی به ${name(to)} با سوزاندن ${theCard(card)}`,
  'build-station': ({ from }, { here }) => build(here, from),
  treat: ({ color }, { here }) => `درمان بیماری ${name(color)} در ${name(here)}`,
  'share-knowledge': ({ card, giver, taker }, { current }) =>
    taker === current
      ? `گرفتن ${theCard(card)} از ${name(giver)}`
      : `دادن ${theCard(card)} به ${name(taker)}`,
  'discover-cure': ({ color, cards }) => `کشف داروی بیماری ${name(color)} با کارت‌های ${list(cards)}`,
  'store-event': ({ card }) => `ذخیرهٔ ${theCard(card)}`,
  pass: ({ type }) => name(type),
  continue: ({ type }) => name(type),
  discard: ({ card }) => `سوزاندن ${theCard(card)}`,
  'resolve-crisis': ({ card }) => `شروع با ${theCard(card)}`,
  airlift: ({ type, pawn, to }) => `استفاده از ${titled(type)}: بردن ${name(pawn)} به ${name(to)}`,
  'government-grant': ({ type, city, from }) => `استفاده از ${titled(type)}: ${build(city, from)}`,
  'one-quiet-night': ({ type }) => `استفاده از ${titled(type)}`,
  'resilient-population': ({ type, city }) =>
    `استفاده از ${titled(type)}: حذف کارت سرایت ${name(city)} از بازی`,
  forecast: ({ type }) => `استفاده از ${titled(type)}`,
  'arrange-forecast': ({ order }) => `چیدن کارت‌ها از بالا به پایین: ${list(order)}`,
  'borrowed-time': ({ type }) => `استفاده از ${titled(type)}`,
  'remote-treatment': ({ type, cubes }) => {
    const removed = cubes.map(({ city, color }) => `یک مکعب ${name(color)} از ${name(city)}`);
    return `استفاده از ${titled(type)}: برداشتن ${listIn('fa', removed)}`;
  },
};

export const steps: Steps = {
  draw: () => 'کشیدن دو کارت از دسته کارت بازیکنان',
  crisis: () => 'اجرای بحران بعدی',
  epidemic: () => 'اجرای همه‌گیری',
  intensify: () => 'تشدید همه‌گیری',
  infect: ({ infection }) => `رو کردن کارت سرایت ${digits(infection.card)} از ${digits(infection.of)}`,
  'quiet-night': () => 'گذشتن از مرحلهٔ آلوده کردن شهرها',
};
