import type { Entries } from '../../phrasebook/source.js';
import { actionCount, cardAsObject, cards, digits, list, theCard, titled } from './grammar.js';

export const roles: Entries = {
  archivist: {
    name: 'بایگان',
    description: ({ handLimit }) =>
      `تا ${cards(handLimit + 1)} در دست نگه می‌دارد و در هر نوبت یک بار، با یک اقدام، کارت شهر خودش را از کارت‌های سوخته برمی‌دارد.`,
    actions: {
      'recover-card': {
        name: 'بازیابی کارت',
        aliases: ['بازیابی'],
        label: (_, { here }) => `بازیابی ${theCard(here)} از کارت‌های سوخته`,
      },
    },
  },
  'containment-specialist': {
    name: 'متخصص مهار',
    description: () => 'با ورود به هر شهر، از هر رنگی که آنجا ۲ مکعب یا بیشتر دارد یک مکعب برمی‌دارد.',
  },
  'contingency-planner': {
    name: 'برنامه‌ریز بحران',
    description: () =>
      'با یک اقدام، یک رویداد سوخته را جدا از دستش ذخیره می‌کند؛ این کارت پس از استفاده از بازی خارج می‌شود.',
    actions: {
      'store-event': {
        name: 'ذخیرهٔ رویداد',
        aliases: ['ذخیره'],
        label: ({ card }) => `ذخیرهٔ ${theCard(card)}`,
      },
    },
    effects: {
      'event-stored': ({ player, card }) => `${player} ${cardAsObject(card)} برای بعد ذخیره کرد.`,
    },
    refusals: {
      'event-already-stored': ({ card }) => `${theCard(card)} از قبل ذخیره شده است و اول باید بازی شود`,
    },
  },
  dispatcher: {
    name: 'مسئول اعزام',
    description: ({ dispatcherFlies }) =>
      dispatcherFlies
        ? 'با یک اقدام، مهره‌ای را به شهر مهره‌ای دیگر می‌فرستد یا مهرهٔ هم‌تیمی را مانند مهرهٔ خودش حرکت می‌دهد.'
        : 'با یک اقدام، مهره‌ای را به شهر مهره‌ای دیگر می‌فرستد یا مهرهٔ هم‌تیمی را به یک شهر مجاور می‌برد.',
    actions: {
      dispatch: {
        name: 'اعزام',
        label: ({ pawn, to }) => `اعزام ${pawn} به ${to}`,
      },
    },
    refusals: {
      'dispatcher-drives-only': (_, { name }) =>
        `در این بازی، ${name('dispatcher')} مهرهٔ هم‌تیمی را فقط با خودرو می‌برد، نه با پرواز`,
      'no-pawn-there': ({ city }) => `در ${city} مهرهٔ دیگری نیست`,
    },
  },
  epidemiologist: {
    name: 'همه‌گیرشناس',
    aliases: ['اپیدمیولوژیست'],
    description: () =>
      'یک بار در نوبت خودش، بدون صرف اقدام، یک کارت شهر دلخواه از هم‌تیمی حاضر در همان شهر می‌گیرد.',
    actions: {
      'collect-card': {
        name: 'دریافت کارت',
        aliases: ['دریافت'],
        label: ({ card, giver }) => `دریافت ${theCard(card)} از ${giver}`,
      },
    },
  },
  'field-operative': {
    name: 'مأمور میدانی',
    description: () =>
      'در هر نوبت یک بار، با یک اقدام، مکعبی از شهرش را به عنوان نمونه نگه می‌دارد؛ در کشف دارو، ۳ نمونهٔ آن رنگ جای ۲ کارت را می‌گیرد.',
    actions: {
      'take-sample': {
        name: 'نمونه‌برداری',
        label: ({ color }, { here }) => `نمونه‌برداری از بیماری ${color} در ${here}`,
      },
      'return-sample': {
        name: 'برگرداندن نمونه',
        label: ({ color }) => `برگرداندن یک نمونهٔ ${color} به انبار`,
      },
    },
    effects: {
      'sample-taken': ({ player, color }) => `${player} مکعب ${color} را به عنوان نمونه نگه داشت.`,
      'samples-returned': ({ player, color, count }) =>
        `${player} ${digits(count)} نمونهٔ ${color} را به انبار برگرداند.`,
    },
    refusals: {
      'too-few-samples': ({ color, count }) => `برای این کار ${digits(count)} نمونهٔ ${color} لازم است`,
      'inside-epidemic': ({ action }) => `${titled(action)} باید تا پایان همه‌گیری صبر کند`,
    },
  },
  generalist: {
    name: 'همه‌فن‌حریف',
    description: ({ actionsPerTurn }) => `در هر نوبت تا ${actionCount(actionsPerTurn + 1)} انجام می‌دهد.`,
  },
  medic: {
    name: 'پزشک',
    aliases: ['امدادگر'],
    description: () =>
      'همهٔ مکعب‌های یک رنگ را یک‌جا درمان می‌کند و شهرش را بدون اقدام از بیماری‌هایی که دارو دارند پاک نگه می‌دارد.',
  },
  none: {
    name: 'بدون نقش',
    description: () => 'توانایی ویژه‌ای ندارد.',
  },
  'operations-expert': {
    name: 'کارشناس عملیات',
    description: () =>
      'بدون کارت ایستگاه می‌سازد و در هر نوبت یک بار می‌تواند با سوزاندن یک کارت شهر، از ایستگاه تحقیقاتی به هر شهری پرواز کند.',
    actions: {
      'operations-flight': {
        name: 'پرواز عملیاتی',
        label: ({ to, card }) => `پرواز عملیاتی به ${to} با سوزاندن ${theCard(card)}`,
      },
    },
    refusals: {
      'flight-used': (_, { name }) => `${name('operations-expert')} پرواز این نوبتش را انجام داده است`,
    },
  },
  'quarantine-specialist': {
    name: 'متخصص قرنطینه',
    description: () => 'در شهر خودش و شهرهای مجاور، جلوی مکعب‌های تازه و شیوع را می‌گیرد.',
  },
  researcher: {
    name: 'پژوهشگر',
    aliases: ['محقق'],
    description: ({ takeFromResearcher }) =>
      takeFromResearcher
        ? 'می‌تواند هر کارت شهری را به هم‌تیمی حاضر در همان شهر بدهد؛ هم‌تیمی هم در نوبت خودش می‌تواند آن را از او بگیرد.'
        : 'در نوبت خودش می‌تواند هر کارت شهری را به هم‌تیمی حاضر در همان شهر بدهد.',
  },
  scientist: {
    name: 'دانشمند',
    description: ({ cureCards }) => `تنها با ${cards(cureCards - 1)} هم‌رنگ دارو کشف می‌کند.`,
  },
  troubleshooter: {
    name: 'مشکل‌گشا',
    description: () =>
      'در آغاز نوبتش به اندازهٔ نرخ سرایت کارت سرایت می‌بیند و کارت پرواز مستقیم را نگه می‌دارد.',
    effects: {
      'card-shown': ({ player, card }) => `${player} ${cardAsObject(card)} نشان داد و نگه داشت.`,
      'infection-cards-seen': ({ player, cards }) =>
        `${player} بالای دسته کارت سرایت را دید: ${list(cards)}.`,
    },
  },
};
