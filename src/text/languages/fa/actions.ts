import type { NotationWords, Phrasebook } from '../../phrasebook.js';
import type { SharedActions } from '../../source.js';
import { build, digits, go, list, theCard } from './grammar.js';

export const actions: SharedActions = {
  drive: {
    name: 'رانندگی / سفر با کشتی',
    aliases: ['رانندگی', 'سفر با کشتی', 'برو', 'رفتن', 'حرکت'],
    label: ({ to, pawn }) => go('رانندگی', 'خودرو', to, pawn),
  },
  'direct-flight': {
    name: 'پرواز مستقیم',
    label: ({ type, to, pawn }) => go(type, type, to, pawn),
  },
  'charter-flight': {
    name: 'پرواز چارتر',
    label: ({ type, to, pawn }) => go(type, type, to, pawn),
  },
  'shuttle-flight': {
    name: 'پرواز با شاتل',
    aliases: ['شاتل', 'پرواز شاتل'],
    label: ({ type, to, pawn }) => go(type, 'شاتل', to, pawn),
  },
  'build-station': {
    name: 'ساخت ایستگاه تحقیقاتی',
    aliases: ['ساخت', 'ساخت یک ایستگاه تحقیقاتی', 'ساخت ایستگاه'],
    label: ({ from }, { here }) => build(here, from),
  },
  treat: {
    name: 'درمان بیماری',
    aliases: ['درمان'],
    label: ({ color }, { here }) => `درمان بیماری ${color} در ${here}`,
  },
  'share-knowledge': {
    name: 'تبادل دانش',
    aliases: ['دادن', 'تبادل'],
    label: ({ card, giver, taker }) => `دادن ${theCard(card)} از ${giver} به ${taker}`,
  },
  'discover-cure': {
    name: 'کشف دارو',
    aliases: ['کشف یک دارو', 'کشف داروی'],
    label: ({ color, cards }) => `کشف داروی بیماری ${color} با کارت‌های ${list(cards)}`,
  },
  pass: {
    name: 'پایان اقدام‌ها',
    aliases: ['پاس'],
    label: ({ type }) => `${type}`,
  },
  continue: {
    name: 'ادامه',
    label: ({ type }) => `${type}`,
  },
  discard: {
    name: 'سوزاندن',
    label: ({ card }) => `سوزاندن ${theCard(card)}`,
  },
  'resolve-crisis': {
    name: 'اجرای بحران',
    label: ({ card }) => `شروع با ${theCard(card)}`,
  },
};

export const steps: Phrasebook['steps'] = {
  draw: () => 'کشیدن دو کارت از دسته کارت بازیکنان',
  crisis: () => 'اجرای بحران بعدی',
  epidemic: () => 'اجرای همه‌گیری',
  intensify: () => 'تشدید همه‌گیری',
  infect: ({ infection }) => `رو کردن کارت سرایت ${digits(infection.card)} از ${digits(infection.of)}`,
  'quiet-night': () => 'گذشتن از مرحلهٔ آلوده کردن شهرها',
};

export const notation: NotationWords = {
  postpositions: false,
  to: ['به'],
  from: ['از'],
  for: ['برای'],
  with: ['با'],
  in: ['در'],
  fillers: ['استفاده از', 'بیماری', 'را', 'رویداد', 'کارت', 'کارت‌های', 'مکعب', 'و', 'یک'],
};
