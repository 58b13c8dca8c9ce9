import type { Entries } from '../../phrasebook/source.js';
import { actionCount, cards, digits, theCard, titled } from './grammar.js';

export const inTheLab: Entries = {
  'field-director': {
    name: 'مدیر میدانی',
    description: () =>
      'می‌تواند در شهر مجاور درمان کند و یک بار در نوبت خودش، بدون صرف اقدام، هم‌تیمی‌ای را که در شهر او یا شهری مجاور است با رانندگی جابه‌جا می‌کند.',
    actions: {
      'field-drive': {
        name: 'هدایت میدانی',
        label: ({ pawn, to }) => `هدایت میدانی ${pawn} به ${to}`,
      },
    },
    refusals: {
      'not-nearby': ({ player }) => `${player} نه در همین شهر است و نه در شهری مجاور`,
    },
  },
  'local-liaison': {
    name: 'رابط محلی',
    description: () =>
      'یک بار در هر نوبت، با یک اقدام، از راه دور کارت شهری به هم‌تیمی می‌دهد، به شرطی که کارت و شهر هر دو نفر هم‌رنگ باشند.',
    actions: {
      'send-card': {
        name: 'فرستادن کارت',
        aliases: ['فرستادن'],
        label: ({ card, taker }) => `فرستادن ${theCard(card)} برای ${taker}`,
      },
    },
  },
  pilot: {
    name: 'خلبان',
    description: () =>
      'رانندگی، پروازهای معمول و ساخت ایستگاه ندارد؛ با یک اقدام تا ۳ مسیر دورتر پرواز می‌کند و می‌تواند یک مهره را همراه ببرد.',
    actions: {
      'pilot-flight': {
        name: 'پرواز خلبان',
        label: ({ to, passenger }) => `پرواز خلبان به ${to}${passenger ? ` همراه با ${passenger}` : ''}`,
      },
    },
    refusals: {
      'not-for-pilot': ({ action }, { name }) => `${titled(action)} برای ${name('pilot')} ممکن نیست`,
      'too-far': ({ city, count }) => `${city} بیش از ${digits(count)} مسیر فاصله دارد`,
    },
    parts: {
      passenger: 'چه کسی همراه می‌شود؟',
    },
    options: {
      noPassenger: 'هیچ‌کس',
    },
  },
  virologist: {
    name: 'ویروس‌شناس',
    description: () =>
      'در کشف دارو، ۲ کارت شهر هم‌رنگ از رنگی دیگر جای یک کارت را می‌گیرد؛ با یک اقدام، کارت شهری را می‌سوزاند و یک مکعب هم‌رنگ آن را از شهری دلخواه برمی‌دارد.',
    actions: {
      suppress: {
        name: 'سرکوب بیماری',
        aliases: ['سرکوب'],
        label: ({ city, card }) => `برداشتن یک مکعب از ${city} با سوزاندن ${theCard(card)}`,
      },
    },
  },
  'improved-sanitation': {
    name: 'بهداشت بهتر',
    description: () => 'تا نوبت بعدی بازیکن فعلی، هر درمان یک مکعب بیشتر برمی‌دارد.',
    label: ({ type }) => `استفاده از ${titled(type)}`,
    effects: {
      'event-ended': ({ card, stored }) =>
        `اثر ${titled(card)} تمام شد${stored ? ' و این کارت از بازی خارج شد' : ''}.`,
    },
  },
  'infection-zone-ban': {
    name: 'منطقهٔ ممنوعه',
    description: () =>
      'تا نوبت بعدی بازیکن فعلی، شیوع‌ها زنجیره‌ای نمی‌شوند: شهرهای مجاور فقط تا ۳ مکعب پر می‌شوند.',
    label: ({ type }) => `استفاده از ${titled(type)}`,
  },
  'sequencing-breakthrough': {
    name: 'پیشرفت در توالی‌یابی',
    description: () => 'داروی بعدی یک کارت کمتر لازم دارد.',
    label: ({ type }) => `استفاده از ${titled(type)}`,
  },
  'highly-contagious': {
    name: 'بسیار واگیر',
    description: () => 'از این پس، نخستین شیوع سویه در هر زنجیره ۲ مکعب به هر شهر مجاور می‌فرستد.',
  },
  'resistant-to-treatment': {
    name: 'مقاوم به درمان',
    description: () => 'تا کشف داروی سویه، درمان آن ۲ اقدام لازم دارد.',
    refusals: {
      'too-few-actions': ({ color, count }) => `درمان بیماری ${color} ${actionCount(count)} لازم دارد`,
    },
  },
  'worldwide-panic': {
    name: 'وحشت جهانی',
    description: ({ cureCards }) =>
      `جهشی سخت‌تر: بنفش ۲۴ مکعب دارد، از آغاز روی صفحه است و هر کارت جهش ۲ مکعب می‌گذارد. داروی آن ${cards(cureCards)} با رنگ‌های دلخواه لازم دارد که دو تای آن‌ها شهرهایی با مکعب بنفش باشند. برای پیروزی باید دارویش کشف شود یا مکعبی از آن روی صفحه نماند.`,
  },
};
