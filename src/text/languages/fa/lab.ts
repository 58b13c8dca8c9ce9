import type { Entries } from '../../phrasebook/source.js';
import { cards, cubes, digits, list, theCard, titled } from './grammar.js';

export const lab: Entries = {
  lab: {
    name: 'آزمایشگاه',
    description: ({ name, labCureCards }) =>
      `داروها در آزمایشگاه ساخته می‌شوند. با هر درمان می‌توان یک مکعب در ظرف نمونه گذاشت. در ایستگاه تحقیقاتی، با اقدام‌ها خط پژوهش به یک بیماری اختصاص می‌یابد، مکعب می‌گیرد و آزموده می‌شود. وقتی آزموده و پر شد، ${cards(labCureCards)} از آن رنگ دارو را می‌سازد. برای بنفش هر کارت شهری پذیرفته است. هر ایستگاه تازه یک اقدام آزمایشگاهی رایگان می‌دهد. سه نقش هم یک بار در نوبت خود چنین اقدامی دارند: ${name('researcher')} توالی‌یابی، ${name('epidemiologist')} پردازش و ${name('local-liaison')} شناسایی یا آزمودن.`,
    actions: {
      characterize: {
        name: 'شناسایی بیماری',
        aliases: ['شناسایی'],
        description: () =>
          'با یک اقدام در ایستگاه تحقیقاتی، کارتی هم‌رنگ بیماری را روی یک خطِ باز بگذارید که کارت توالی‌اش آن را می‌پذیرد. برای بنفش، کارت شهری لازم است که مکعب بنفش دارد.',
        label: ({ line, color, card }) => `اختصاص ${line} به بیماری ${color} با ${theCard(card)}`,
      },
      process: {
        name: 'پردازش نمونه',
        aliases: ['پردازش'],
        description: () =>
          'با یک اقدام در ایستگاه تحقیقاتی، ظرفی را خالی کنید: ظرف نمونه را در سانتریفیوژ که یک رنگ را نگه می‌دارد یا در جداساز که از هر رنگ یک مکعب نگه می‌دارد؛ یکی از این دو را در ظرف کشت که مکعب‌ها را دو برابر می‌کند؛ یا یکی از این سه را روی خطی که بیماری‌اش معلوم است. بقیهٔ مکعب‌ها به انبار می‌روند.',
        label: ({ purple, from, to, color }) =>
          `${purple ? `گذاشتن مکعب منتظر در ${purple} و ` : ''}خالی کردن ${from} در ${to}${color ? ` با نگه داشتن رنگ ${color}` : ''}`,
      },
      test: {
        name: 'آزمودن دارو',
        aliases: ['آزمودن'],
        description: () =>
          'با یک اقدام در ایستگاه تحقیقاتی، کارتی هم‌رنگ بیماری را روی خطی بگذارید که به آن اختصاص دارد و مکعبی رویش هست؛ سپس یک مکعب آن بیماری را از شهری دلخواه بردارید.',
        label: ({ line, card, city }) =>
          `آزمودن ${line} با ${theCard(card)}${city ? ` و برداشتن یک مکعب از ${city}` : ''}`,
      },
      sequence: {
        name: 'توالی‌یابی',
        description: () => 'با یک اقدام در ایستگاه تحقیقاتی، یک کارت توالی بکشید.',
        label: () => 'کشیدن یک کارت توالی',
      },
      'place-sequence': {
        name: 'گذاشتن کارت توالی',
        description: () =>
          'کارت توالی کشیده‌شده را روی یک خط بگذارید یا خطی نام نبرید تا بسوزد. خط فقط وقتی بیماری‌اش را نگه می‌دارد که کارت تازه آن را بپذیرد و خط بسته فقط با ۲ ایستگاه تحقیقاتی روی صفحه باز می‌شود.',
        label: ({ line }) => (line ? `گذاشتن کارت توالی روی ${line}` : 'سوزاندن کارت توالی'),
      },
      decline: {
        name: 'صرف‌نظر',
        description: () => 'از اقدام آزمایشگاهی رایگانِ ایستگاه تازه صرف‌نظر کنید.',
        label: () => 'صرف‌نظر از اقدام آزمایشگاهی رایگان',
      },
    },
    effects: {
      'lab-cubes-moved': ({ from, color, to, count }) =>
        from.id === 'beside'
          ? `مکعب ${color} منتظر به ${to} رفت.`
          : `${cubes(count, color)} از ${from} به ${to} رفت.`,
      'line-tied': ({ player, card, line, color }) =>
        `${player} با ${theCard(card)}، ${line} را به بیماری ${color} اختصاص داد.`,
      'line-tested': ({ player, card, line }) => `${player} با ${theCard(card)}، ${line} را آزمود.`,
      'line-cleared': ({ line, cards }) =>
        `${line} خالی شد${cards.length > 0 ? ` و کارت‌هایش سوخت: ${list(cards)}` : ''}.`,
      'sequence-card-drawn': ({ card }) => `کارت توالی ${titled(card)} کشیده شد.`,
      'sequence-card-placed': ({ card, replaced, line }) =>
        `کارت توالی ${titled(card)} ${replaced ? `در ${line} جای ${titled(replaced)} را گرفت` : `${line} را باز کرد`}.`,
      'sequence-card-discarded': ({ card, line }) =>
        `کارت توالی ${titled(card)} ${line ? `از ${line} برداشته شد` : 'سوخت'}.`,
      'sequence-deck-reshuffled': ({ count }) =>
        `دسته کارت توالی تمام شد و با بُر زدن ${cards(count)} سوخته از نو ساخته شد.`,
      'lab-action-free': ({ player, by }) =>
        `${player} ${by === 'station' ? 'برای ایستگاه تازه ' : ''}یک اقدام آزمایشگاهی رایگان انجام داد.`,
      'lab-action-declined': ({ player }) => `${player} از اقدام آزمایشگاهی رایگان صرف‌نظر کرد.`,
    },
    decisions: {
      sequence: ({ player, card }) =>
        `${player} باید کارت توالی ${titled(card)} را روی یک خط بگذارد یا بسوزاند.`,
      'free-lab-action': ({ player }) =>
        `${player} می‌تواند برای ایستگاه تازه یک اقدام آزمایشگاهی رایگان انجام دهد.`,
    },
    refusals: {
      'line-closed': ({ line }) => `${line} بسته است`,
      'line-already-tied': ({ line }) => `${line} از قبل به یک بیماری اختصاص دارد`,
      'line-untied': ({ line }) => `${line} هنوز به بیماری‌ای اختصاص ندارد`,
      'line-already-tested': ({ line }) => `${line} از قبل آزموده شده است`,
      'line-untested': ({ line }) => `${line} هنوز آزموده نشده است`,
      'line-empty': ({ line }) => `روی ${line} هنوز مکعبی نیست`,
      'line-not-full': ({ line, count }) => `${line} هنوز ${digits(count)} مکعب کم دارد`,
      'no-line-for-disease': ({ color }) => `خطی به بیماری ${color} اختصاص ندارد`,
      'disease-not-allowed': ({ line, color }) => `کارت توالی ${line} بیماری ${color} را نمی‌پذیرد`,
      'dish-empty': ({ dish }) => `${dish} خالی است`,
      'dish-lacks-color': ({ dish, color }) => `در ${dish} مکعب ${color} نیست`,
      'no-such-route': ({ dish, target }) => `از ${dish} به ${target} راهی نیست`,
      'purple-cube-used': () => 'مکعب بنفشی کنار آزمایشگاه منتظر نیست',
      'too-few-stations': ({ count }) => `خط بسته فقط با ${digits(count)} ایستگاه تحقیقاتی باز می‌شود`,
      'must-place-sequence': ({ player }) => `ابتدا ${player} باید کارت توالی را بگذارد یا بسوزاند`,
      'no-sequence-card': () => 'کارت توالی‌ای در انتظار گذاشتن نیست',
      'must-take-lab-action': ({ player }) =>
        `ابتدا ${player} باید اقدام آزمایشگاهی رایگان را انجام دهد یا از آن بگذرد`,
      'no-free-lab-action': () => 'اکنون اقدام آزمایشگاهی رایگانی در کار نیست',
    },
    parts: {
      line: 'کدام خط پژوهش؟',
      dish: 'یکی از مکعب‌ها کجا برود؟',
      purple: 'ابتدا مکعب بنفش منتظر در ظرفی گذاشته شود؟',
      'process.from': 'کدام ظرف خالی شود؟',
      'process.color': 'کدام رنگ بماند؟',
    },
    options: {
      noDish: 'به انبار',
      noPurple: 'منتظر بماند',
      noLine: 'هیچ‌کدام، کارت بسوزد',
    },
    table: {
      closed: 'بسته',
      untied: 'بدون بیماری',
      tiedTo: (color) => `برای بیماری ${color}`,
      tested: 'آزموده',
      untested: 'نیازموده',
      allows: 'بیماری‌های ممکن',
      onLine: 'روی خط',
      needs: 'هنوز لازم دارد',
      full: 'هیچ',
      graySpots: (count) => `${digits(count)} مکعب از بیماری خط`,
      anySpots: (count) => `${digits(count)} مکعب به رنگ دلخواه`,
      neverPlaced: 'هرگز روی صفحه نیامده',
    },
  },
};
