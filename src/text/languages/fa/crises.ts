import type { Entries } from '../../phrasebook/source.js';
import { cards } from './grammar.js';

export const crises: Entries = {
  contamination: {
    name: 'آلودگی',
    description: () =>
      'رنگ را شهر بازیکنی که نوبت اوست تعیین می‌کند: هر شهر مجاور آن یک مکعب از این رنگ می‌گیرد.',
  },
  'hot-spot': {
    name: 'کانون بیماری',
    description: () => 'شهرِ پایین‌ترین کارت سرایت، مانند زمان همه‌گیری، با ۳ مکعب آلوده می‌شود.',
  },
  'limited-options': {
    name: 'گزینه‌های محدود',
    description: ({ handLimit, emergencies }) =>
      `تا ${emergencies ? 'وضعیت اضطراری' : 'بحران'} بعدی، هر بازیکن حداکثر ${cards(handLimit - 1)} در دست نگه می‌دارد.`,
  },
  'logistics-failure': {
    name: 'اختلال در تدارکات',
    description: () => 'در نوبتی که کشیده می‌شود، مرحلهٔ آلوده کردن شهرها یک بار بیشتر انجام می‌شود.',
    effects: {
      'infection-step-added': () => 'در این نوبت، مرحلهٔ آلوده کردن شهرها یک بار بیشتر انجام می‌شود.',
    },
  },
  'planes-grounded': {
    name: 'توقف پروازها',
    description: () => 'تا بحران بعدی، پرواز مستقیم و پرواز چارتر ممکن نیست.',
    refusals: {
      'flights-grounded': () => 'پروازها متوقف شده‌اند و تا بحران بعدی پرواز مستقیم و چارتر ممکن نیست',
    },
  },
  'unacceptable-losses': {
    name: 'تلفات سنگین',
    description: () => 'پایین‌ترین کارت سرایت می‌سوزد و ۳ مکعب هم‌رنگ آن برای همیشه از انبار خارج می‌شود.',
  },
};
