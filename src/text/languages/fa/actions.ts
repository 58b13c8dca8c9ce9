import type { NotationWords, Phrasebook } from '../../phrasebook/phrasebook.js';
import type { Entries } from '../../phrasebook/source.js';
import { build, cards, digits, go, list, playerCards, sampling, theCard } from './grammar.js';

export const actions: Entries = {
  drive: {
    name: 'رانندگی / سفر با کشتی',
    aliases: ['رانندگی', 'سفر با کشتی', 'برو', 'رفتن', 'حرکت'],
    description: () => 'با یک اقدام، به یک شهر مجاور بروید.',
    label: ({ to, pawn }) => go('رانندگی', 'خودرو', to, pawn),
  },
  'direct-flight': {
    name: 'پرواز مستقیم',
    description: () => 'با یک اقدام، کارت شهری را بسوزانید و به همان شهر بروید.',
    label: ({ type, to, pawn }) => go(type, type, to, pawn),
  },
  'charter-flight': {
    name: 'پرواز چارتر',
    description: () => 'با یک اقدام، کارت شهر خودتان را بسوزانید و به هر شهری بروید.',
    label: ({ type, to, pawn }) => go(type, type, to, pawn),
  },
  'shuttle-flight': {
    name: 'پرواز با شاتل',
    aliases: ['شاتل', 'پرواز شاتل'],
    description: () => 'با یک اقدام، از یک ایستگاه تحقیقاتی به ایستگاهی دیگر بروید.',
    label: ({ type, to, pawn }) => go(type, 'شاتل', to, pawn),
  },
  'build-station': {
    name: 'ساخت ایستگاه تحقیقاتی',
    aliases: ['ساخت', 'ساخت یک ایستگاه تحقیقاتی', 'ساخت ایستگاه'],
    description: ({ maxStations }) =>
      `با یک اقدام، کارت شهر خودتان را بسوزانید و آنجا ایستگاه بسازید. اگر ${digits(maxStations)} ایستگاه روی صفحه است، یکی را برای انتقال نام ببرید.`,
    label: ({ from }, { here }) => build(here, from),
  },
  treat: {
    name: 'درمان بیماری',
    aliases: ['درمان'],
    description: () =>
      'با یک اقدام، یک مکعب از شهر خودتان بردارید؛ اگر دارو کشف شده، همهٔ مکعب‌های آن رنگ را.',
    label: ({ color, city, dish }, { here }) =>
      `درمان ${city ? 'دورادور ' : ''}بیماری ${color} در ${city ?? here}${sampling(dish)}`,
  },
  'share-knowledge': {
    name: 'تبادل دانش',
    aliases: ['دادن', 'تبادل'],
    description: () => 'با یک اقدام، کارت شهری را که با یک هم‌تیمی در آن هستید بدهید یا بگیرید.',
    label: ({ card, giver, taker }) => `دادن ${theCard(card)} از ${giver} به ${taker}`,
  },
  'discover-cure': {
    name: 'کشف دارو',
    aliases: ['کشف یک دارو', 'کشف داروی'],
    description: ({ cureCards }) =>
      `با یک اقدام در ایستگاه تحقیقاتی، ${cards(cureCards)} شهر هم‌رنگ بسوزانید تا داروی آن رنگ کشف شود.`,
    label: ({ color, cards, samples }) =>
      `کشف داروی بیماری ${color} با کارت‌های ${list(cards)}${samples ? ' و ۳ نمونه' : ''}`,
  },
  pass: {
    name: 'پایان اقدام‌ها',
    aliases: ['پاس'],
    description: () => 'از اقدام‌های باقی‌ماندهٔ این نوبت صرف‌نظر کنید.',
    label: () => 'پایان اقدام‌ها',
  },
  continue: {
    name: 'ادامه',
    description: () => 'پس از پایان اقدام‌ها، بازی را یک گام جلو ببرید.',
    label: () => 'ادامه',
  },
  discard: {
    name: 'سوزاندن',
    description: () => 'فقط وقتی بیش از حد مجاز کارت دارید و بی‌درنگ. بازی کردن یک رویداد هم کافی است.',
    label: ({ card }) => `سوزاندن ${theCard(card)}`,
  },
  'resolve-crisis': {
    name: 'اجرای بحران',
    description: () => 'از کارت‌هایی که با هم کشیده شده‌اند، انتخاب کنید کدام اول اجرا شود.',
    label: ({ card }) => `شروع با ${theCard(card)}`,
  },
};

export const steps: Partial<Phrasebook['steps']> = {
  draw: ({ draw }) => `کشیدن ${playerCards(draw)} از دسته کارت بازیکنان`,
  crisis: () => 'اجرای بحران بعدی',
  epidemic: () => 'اجرای همه‌گیری',
  intensify: () => 'تشدید همه‌گیری',
  infect: ({ infection }) => `رو کردن کارت سرایت ${digits(infection.card)} از ${digits(infection.of)}`,
  'quiet-night': () => 'گذشتن از مرحلهٔ آلوده کردن شهرها',
  'no-infection': () => 'پایان مرحلهٔ آلوده کردن شهرها',
  mutation: () => 'اجرای رویداد جهش بعدی',
};

export const notation: NotationWords = {
  postpositions: false,
  to: ['به'],
  from: ['از'],
  for: ['برای'],
  with: ['با'],
  in: ['در'],
  fillers: ['استفاده از', 'بیماری', 'را', 'رویداد', 'کارت', 'کارت‌های', 'مکعب', 'و', 'یک'],
  samples: ['نمونه‌ها', 'نمونه', '۳ نمونه'],
};
