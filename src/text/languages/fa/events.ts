import type { Events } from '../../source.js';
import { build, cardAsObject, cubesFrom, digits, list, theCard, titled } from './grammar.js';

export const events: Events = {
  airlift: {
    name: 'پل هوایی',
    aliases: ['حمل هوایی', 'انتقال هوایی'],
    description: () => 'یک مهرهٔ دلخواه را به هر شهر دیگری ببرید.',
    label: ({ type, pawn, to }) => `استفاده از ${titled(type)}: بردن ${pawn} به ${to}`,
  },
  'borrowed-time': {
    name: 'وقت اضافه',
    description: () => 'بازیکنی که نوبت اوست ۲ اقدام اضافه می‌گیرد.',
    label: ({ type }) => `استفاده از ${titled(type)}`,
    refusals: {
      'draw-has-passed': (_, { name }) =>
        `${cardAsObject(name('borrowed-time'))} نمی‌توان پس از کشیدن کارت‌های این نوبت بازی کرد`,
    },
  },
  forecast: {
    name: 'پیش‌بینی',
    description: () => 'به ۶ کارت بالایی دسته کارت سرایت نگاه کنید و آن‌ها را به ترتیب دلخواه برگردانید.',
    label: ({ type }) => `استفاده از ${titled(type)}`,
    actions: {
      'arrange-forecast': {
        name: 'چیدن کارت‌های پیش‌بینی',
        label: ({ order }) => `چیدن کارت‌ها از بالا به پایین: ${list(order)}`,
      },
    },
    effects: {
      'forecast-shown': ({ cards }, { name }) =>
        `${name('forecast')} این کارت‌ها را از بالا به پایین نشان داد: ${list(cards)}.`,
      'forecast-arranged': ({ player, order }) =>
        `${player} کارت‌ها را از بالا به پایین چنین چید: ${list(order)}.`,
    },
    refusals: {
      'must-arrange-forecast': ({ player }) => `ابتدا ${player} باید ترتیب کارت‌های پیش‌بینی را تعیین کند`,
      'no-forecast-open': () => 'اکنون کارتی از پیش‌بینی برای چیدن وجود ندارد',
      'infection-deck-empty': () => 'دسته کارت سرایت خالی است و پیش‌بینی چیزی برای نشان دادن ندارد',
      'wrong-forecast-cards': ({ cards }) =>
        `هر یک از این کارت‌ها باید دقیقاً یک بار در ترتیب بیاید: ${list(cards)}`,
    },
  },
  'government-grant': {
    name: 'کمک دولتی',
    aliases: ['کمک مالی دولت', 'بودجهٔ دولتی'],
    description: () => 'بدون کارت، در شهری دلخواه یک ایستگاه تحقیقاتی بسازید.',
    label: ({ type, city, from }) => `استفاده از ${titled(type)}: ${build(city, from)}`,
  },
  'one-quiet-night': {
    name: 'یک شب آرام',
    description: () => 'مرحلهٔ بعدی آلوده کردن شهرها انجام نمی‌شود.',
    label: ({ type }) => `استفاده از ${titled(type)}`,
    effects: {
      'infection-skipped': () => 'شب آرام گذشت و هیچ شهری آلوده نشد.',
    },
    refusals: {
      'quiet-night-waiting': () => 'یک شب آرام از قبل در پیش است',
    },
  },
  'remote-treatment': {
    name: 'درمان از راه دور',
    description: () => 'از روی صفحه ۲ مکعب دلخواه را به انبار برگردانید.',
    label: ({ type, cubes }) => `استفاده از ${titled(type)}: برداشتن ${cubesFrom(cubes)}`,
    refusals: {
      'only-one-cube': ({ city, color }) => `در ${city} فقط یک مکعب ${color} وجود دارد`,
      'board-empty': () => 'هیچ مکعبی روی صفحه نیست',
      'wrong-cube-count': ({ count }, { name }) =>
        `برای ${titled(name('remote-treatment'))} باید دقیقاً ${digits(count)} مکعب انتخاب کنید`,
    },
  },
  'resilient-population': {
    name: 'جمعیت مقاوم',
    description: () => 'یکی از کارت‌های سوختهٔ سرایت را از بازی خارج کنید.',
    label: ({ type, city }) => `استفاده از ${titled(type)}: حذف کارت سرایت ${city} از بازی`,
    effects: {
      'infection-card-removed': ({ city }) => `کارت سرایت ${city} از بازی خارج شد.`,
    },
    refusals: {
      'not-in-infection-discard': ({ city }) => `${theCard(city)} در میان کارت‌های سوختهٔ سرایت نیست`,
    },
  },
};
