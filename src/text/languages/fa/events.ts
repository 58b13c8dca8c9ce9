import type { Entries } from '../../phrasebook/source.js';
import { build, cardAsObject, cubes, cubesFrom, digits, list, theCard, titled } from './grammar.js';

export const events: Entries = {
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
  'commercial-travel-ban': {
    name: 'ممنوعیت سفر',
    description: () => 'تا نوبت بعدی بازیکنی که اکنون نوبت اوست، نرخ سرایت ۱ است.',
    label: ({ type }) => `استفاده از ${titled(type)}`,
    effects: {
      'travel-ban-ended': ({ stored }, { name }) =>
        `اثر ${titled(name('commercial-travel-ban'))} تمام شد${stored ? ' و این کارت از بازی خارج شد' : ''}.`,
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
  'mobile-hospital': {
    name: 'بیمارستان سیار',
    description: () =>
      'تا پایان این نوبت، بازیکنی که نوبت اوست از هر شهری که با خودرو به آن می‌رود یک مکعب برمی‌دارد.',
    label: ({ type }) => `استفاده از ${titled(type)}`,
    actions: {
      'remove-cube': {
        name: 'برداشتن مکعب',
        aliases: ['برداشتن'],
        label: ({ color }, { here }) => `برداشتن یک مکعب ${color} از ${here}`,
      },
    },
    refusals: {
      'must-choose-cube': ({ player }, { name }) =>
        `ابتدا ${player} باید مکعبی را که ${titled(name('mobile-hospital'))} برمی‌دارد انتخاب کند`,
      'no-cube-choice': (_, { name }) => `اکنون ${titled(name('mobile-hospital'))} منتظر انتخاب مکعبی نیست`,
    },
  },
  'new-assignment': {
    name: 'مأموریت تازه',
    description: () => 'یک بازیکن نقشش را با نقشی که کسی ندارد عوض می‌کند.',
    label: ({ type, player, role }) => `استفاده از ${titled(type)}: تغییر نقش ${player} به ${role}`,
    effects: {
      'role-changed': ({ player, to }) => `نقش ${player} به ${to} تغییر کرد.`,
      'stored-event-discarded': ({ player, card }) => `رویداد ذخیره‌شدهٔ ${player}، ${titled(card)}، سوخت.`,
    },
    refusals: {
      'role-taken': ({ role }) => `نقش ${role} را بازیکنی دارد`,
    },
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
  'rapid-vaccine-deployment': {
    name: 'توزیع سریع واکسن',
    description: () =>
      'درست پس از کشف یک دارو، تا ۵ مکعب آن رنگ را بردارید؛ از یک شهر یا از شهرهایی که هر کدام به یکی دیگر از آن‌ها متصل است.',
    label: ({ type, cubes }) => `استفاده از ${titled(type)}: برداشتن ${cubesFrom(cubes)}`,
    refusals: {
      'no-cure-just-made': (_, { name }) =>
        `${titled(name('rapid-vaccine-deployment'))} را فقط درست پس از کشف دارو می‌توان بازی کرد`,
      'wrong-vaccine-count': ({ count }, { name }) =>
        `برای ${titled(name('rapid-vaccine-deployment'))} باید ۱ تا ${digits(count)} مکعب انتخاب کنید`,
      'wrong-vaccine-color': ({ color }) =>
        `همهٔ مکعب‌ها باید ${color} باشند، همان رنگی که دارویش اکنون کشف شد`,
      'too-few-cubes': ({ city, color, count }) => `${city} فقط ${cubes(count, color)} دارد`,
      'isolated-city': ({ city }) => `${city} به هیچ‌یک از دیگر شهرهای انتخاب‌شده متصل نیست`,
    },
  },
  're-examined-research': {
    name: 'بازبینی پژوهش',
    description: () => 'یک بازیکن یک کارت شهر دلخواه از کارت‌های سوختهٔ بازیکنان برمی‌دارد.',
    label: ({ type, player, card }) => `استفاده از ${titled(type)}: دادن ${theCard(card)} به ${player}`,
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
  'special-orders': {
    name: 'دستور ویژه',
    description: () =>
      'تا پایان این نوبت، بازیکنی که نوبت اوست می‌تواند مهرهٔ یک هم‌تیمی را مانند مهرهٔ خودش حرکت دهد.',
    label: ({ type, pawn }) => `استفاده از ${titled(type)}: هدایت مهرهٔ ${pawn}`,
    effects: {
      'pawn-ordered': ({ player }, { current }) =>
        `در این نوبت، ${current} می‌تواند مهرهٔ ${player} را هم حرکت دهد.`,
    },
    refusals: {
      'own-pawn': ({ player }, { name }) =>
        `نوبت ${player} است و ${titled(name('special-orders'))} باید یک هم‌تیمی او را مشخص کند`,
      'other-pawn-ordered': ({ player }, { name }) =>
        `با ${titled(name('special-orders'))} فقط مهرهٔ ${player} را می‌توان حرکت داد`,
    },
  },
};
