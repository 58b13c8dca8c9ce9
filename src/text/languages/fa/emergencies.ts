import type { Entries } from '../../phrasebook/source.js';
import { cards, digits, titled } from './grammar.js';

export const emergencies: Entries = {
  'emergency-events': {
    name: 'رویدادهای اضطراری',
    description: () =>
      'در هر بخش از دسته کارت بازیکنان یک وضعیت اضطراری هست که ندیده از میان ۱۰ کارت برداشته شده. به محض کشیده شدن اجرا می‌شود و اثرش فوری است یا تا وضعیت اضطراری بعدی می‌ماند یا در شیوع بعدی پیدا می‌شود.',
    steps: {
      emergency: () => 'اجرای وضعیت اضطراری بعدی',
    },
    decisions: {
      emergency: () => 'اکنون وضعیت اضطراری بعدی اجرا می‌شود.',
    },
    table: {
      pastEmergencies: 'وضعیت‌های اضطراری گذشته',
    },
  },
  'cdc-planes-grounded': {
    name: 'توقف هواپیماهای مرکز',
    description: ({ name }) =>
      `تا وضعیت اضطراری بعدی، پرواز مستقیم، چارتر، شاتل و ${titled(name('airlift'))} ممکن نیست.`,
    refusals: {
      'all-flights-grounded': () => 'هواپیماها زمین‌گیر شده‌اند و تا وضعیت اضطراری بعدی این پرواز ممکن نیست',
    },
  },
  'containment-failure': {
    name: 'شکست مهار',
    description: () => 'شیوع بعدی ۲ مکعب به هر شهر مجاور می‌فرستد.',
  },
  'disease-hot-spot': {
    name: 'کانون تازهٔ بیماری',
    description: () => 'شهرِ پایین‌ترین کارت سرایت، مانند زمان همه‌گیری، با ۳ مکعب آلوده می‌شود.',
  },
  'disease-zones-expand': {
    name: 'گسترش مناطق بیماری',
    description: () => 'هر شهر از هر رنگی که در آن هست، جز رنگ خودش و بنفش، یک مکعب دیگر می‌گیرد.',
  },
  'patient-zero': {
    name: 'بیمار صفر',
    description: () =>
      'پایین‌ترین کارت سرایت کنار گذاشته می‌شود. تا وضعیت اضطراری بعدی، شهر آن در هر نوبت یک مکعب می‌گیرد، حتی از بیماری ریشه‌کن‌شده.',
    steps: {
      'patient-zero': ({ name }) => `گذاشتن مکعب ${titled(name('patient-zero'))}`,
    },
    decisions: {
      'patient-zero': ({ name }) => `اکنون ${titled(name('patient-zero'))} شهرش را آلوده می‌کند.`,
    },
    effects: {
      'infection-card-set-aside': ({ city }) => `کارت سرایت ${city} کنار گذاشته شد.`,
      'infection-card-returned': ({ city }) => `کارت سرایت ${city} به کارت‌های سوختهٔ سرایت رفت.`,
    },
  },
  'sanitation-breakdown': {
    name: 'فروپاشی بهداشت',
    description: () => 'نشانگر نرخ سرایت یک خانه جلو می‌رود.',
    effects: {
      'rate-increased': ({ rate }) => `نشانگر نرخ سرایت جلو رفت و نرخ سرایت ${digits(rate)} است.`,
    },
  },
  'time-runs-out': {
    name: 'وقت تنگ است',
    description: ({ cardsPerDraw }) =>
      `بازیکن فعلی همین حالا یک کارت دیگر از دسته کارت بازیکنان می‌کشد. تا وضعیت اضطراری بعدی، در هر نوبت ${cards(cardsPerDraw + 1)} کشیده می‌شود.`,
  },
  'widespread-panic': {
    name: 'وحشت فراگیر',
    description: () => 'شیوع بعدی یکی بیشتر شمرده می‌شود.',
  },
};
