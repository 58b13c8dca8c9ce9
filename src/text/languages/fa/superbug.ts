import type { Entries } from '../../phrasebook/source.js';
import { cards, digits, doseCount, list } from './grammar.js';

const superbugCard = (): string =>
  'در نرخ سرایت شمرده نمی‌شود. شهر کارت بعدی به جای مکعب خودش یک مکعب بنفش می‌گیرد، اگر بنفش نداشته باشد و بیماری‌اش ریشه‌کن نشده باشد.';

export const superbug: Entries = {
  superbug: {
    name: 'ابرمیکروب',
    description: ({ cureCards }) =>
      `بیماری پنجم، بنفش، ۲۴ مکعب دارد و درمان نمی‌شود. شهری که مکعب بنفش دارد با هر آلودگی یکی دیگر می‌گیرد. داروی آن ${cards(cureCards)} با رنگ‌های دلخواه لازم دارد که دو تای آن‌ها شهرهایی با مکعب بنفش باشند و ایستگاه را به کارخانهٔ واکسن تبدیل می‌کند. کارت پاداش در کشف دارو مانند کارت شهری از همان رنگ است. برای پیروزی باید هر پنج دارو کشف و بنفش ریشه‌کن شود.`,
    actions: {
      'build-factory': {
        name: 'ساخت کارخانه',
        description: () =>
          'با یک اقدام، پس از کشف داروی بنفش، ایستگاه تحقیقاتی شهر خودتان را به کارخانه تبدیل کنید. هر کارخانه در پایان هر نوبت یک دوز می‌گیرد.',
        label: (_, { here }) => `تبدیل ایستگاه تحقیقاتی ${here} به کارخانه`,
      },
      'collect-vaccine': {
        name: 'برداشتن واکسن',
        description: () => 'با یک اقدام، هر تعداد دوز که می‌خواهید از کارخانهٔ شهر خودتان بردارید.',
        label: ({ doses }) => `برداشتن ${doseCount(doses)} واکسن`,
      },
      'distribute-vaccine': {
        name: 'واکسیناسیون',
        description: () => 'با یک اقدام، یک دوز مصرف کنید و همهٔ مکعب‌های بنفش شهر خودتان را بردارید.',
        label: ({ city }, { here }) => (city ? `واکسیناسیون از دور در ${city}` : `واکسیناسیون در ${here}`),
      },
      'return-dose': {
        name: 'پس دادن دوز',
        description: () => 'در نوبت هر کسی، بدون صرف اقدام، یکی از دوزهای خودتان را به انبار برگردانید.',
        label: ({ player }) => `برگرداندن یک دوز از ${player} به انبار`,
      },
      'supply-factory': {
        name: 'تأمین کارخانه',
        description: () => 'اگر دوزها به همهٔ کارخانه‌ها نمی‌رسد، کارخانه‌ای را که دوز می‌گیرد انتخاب کنید.',
        label: ({ city }) => `دادن یک دوز به کارخانهٔ ${city}`,
      },
    },
    effects: {
      'factory-built': ({ city }) => `ایستگاه تحقیقاتی ${city} به کارخانهٔ واکسن تبدیل شد.`,
      'dose-made': ({ city }) => `کارخانهٔ ${city} یک دوز ساخت.`,
      'doses-collected': ({ player, city, count }) => `${player} در ${city} ${doseCount(count)} برداشت.`,
      'dose-spent': ({ player, used }) => `${player} یک دوز ${used ? 'مصرف کرد' : 'به انبار برگرداند'}.`,
    },
    decisions: {
      'supply-factory': ({ player, cities }) =>
        `${player} باید کارخانه‌ای را که دوز می‌گیرد انتخاب کند: ${list(cities, 'یا')}.`,
    },
    refusals: {
      'no-factory': ({ city }) => `در ${city} کارخانه‌ای نیست`,
      'factory-exists': ({ city }) => `${city} از قبل کارخانه دارد`,
      'no-factory-left': ({ count }) => `هر ${digits(count)} کارخانه ساخته شده است`,
      'too-few-doses': ({ city, count }) =>
        `کارخانهٔ ${city} ${count > 0 ? `فقط ${doseCount(count)} دارد` : 'دوزی ندارد'}`,
      'no-dose': ({ player }) => `${player} واکسنی ندارد`,
      'must-supply-factory': ({ player }) =>
        `ابتدا ${player} باید کارخانه‌هایی را که دوز می‌گیرند انتخاب کند`,
      'no-supply-due': () => 'اکنون نیازی به انتخاب کارخانه نیست',
      'factory-not-waiting': ({ city }) => `در ${city} کارخانه‌ای منتظر دوز نیست`,
    },
    parts: {
      doses: 'چند دوز؟',
    },
    table: {
      doses: doseCount,
    },
  },
  'superbug-1': {
    name: 'ابرمیکروب ۱',
    description: superbugCard,
  },
  'superbug-2': {
    name: 'ابرمیکروب ۲',
    description: superbugCard,
  },
};
