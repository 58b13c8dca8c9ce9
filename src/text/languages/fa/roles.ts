import type { Roles } from '../../source.js';
import { actionCount, cardAsObject, cards, theCard } from './grammar.js';

export const roles: Roles = {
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
};
