import type { Entries } from '../../phrasebook/source.js';
import { cardAsObject, digits, list, quarantine, sampling, theCard, titled } from './grammar.js';

export const stateOfEmergency: Entries = {
  colonel: {
    name: 'سرهنگ',
    description: () =>
      'با رسیدن به نشانگر قرنطینه‌ای که ۱ است، آن را ۲ می‌کند؛ با یک اقدام، کارت شهر دلخواهی را می‌سوزاند و شهر دلخواهی را قرنطینه می‌کند.',
    actions: {
      'remote-quarantine': {
        name: 'قرنطینه از راه دور',
        label: ({ card, city, from }) => `سوزاندن ${theCard(card)} و ${quarantine(city, from)}`,
      },
    },
    effects: {
      'markers-added': ({ count }) => `اکنون ${digits(count)} نشانگر قرنطینه در بازی است.`,
    },
    parts: {
      'remote-quarantine.from': 'کدام نشانگر منتقل شود؟',
    },
  },
  'first-responder': {
    name: 'امدادگر',
    description: () =>
      'با یک اقدام به هر ایستگاه تحقیقاتی می‌رود؛ درست پس از همه‌گیری، در نوبت هر کسی، می‌تواند به شهر آن برود و بدون صرف اقدام درمان کند.',
    actions: {
      respond: {
        name: 'اعزام امدادی',
        label: ({ to }) => `اعزام امدادی به ایستگاه تحقیقاتی ${to}`,
      },
      'first-response': {
        name: 'امداد فوری',
        label: ({ color, dish }) =>
          `شتافتن به شهر همه‌گیری${color ? ` و درمان بیماری ${color}` : ''}${sampling(dish)}`,
      },
    },
    refusals: {
      'no-epidemic-to-answer': () => 'این کار فقط درست پس از همه‌گیری و فقط یک بار ممکن است',
    },
    table: {
      answerable: 'همه‌گیری‌ای که هنوز می‌توان به آن واکنش داد',
    },
  },
  'gene-splicer': {
    name: 'مهندس ژنتیک',
    description: () =>
      'در ایستگاه تحقیقاتیِ شهری هم‌رنگ بیماری، می‌تواند دارو را با ۲ کارت از آن رنگ و یک کارت از هر یک از سه رنگ دیگر هم کشف کند. در بازی با آزمایشگاه، همان سه کارت کافی است.',
  },
  pharmacist: {
    name: 'داروساز',
    description: () =>
      'با یک اقدام، کارت شهری را نشان می‌دهد و در آن شهر درمان می‌کند یا از شهری دلخواه یک مکعب از بیماری‌ای که دارویش کشف شده برمی‌دارد.',
    actions: {
      dispense: {
        name: 'تجویز دارو',
        aliases: ['تجویز'],
        label: ({ color, city }) => `تجویز دارو برای بیماری ${color} در ${city}`,
      },
    },
  },
  'advance-team': {
    name: 'تیم پیشرو',
    description: () => 'شیوع بعدی نادیده گرفته می‌شود، اگر پیش از نوبت بعدی بازیکن فعلی رخ دهد.',
    label: ({ type }) => `استفاده از ${titled(type)}`,
    effects: {
      'outbreak-stopped': ({ color, city }, { name }) =>
        `${titled(name('advance-team'))} جلوی شیوع بیماری ${color} در ${city} را گرفت.`,
    },
  },
  'emergency-conference': {
    name: 'نشست اضطراری',
    description: () => 'هر تعداد از مهره‌های دیگر به شهر یک بازیکن می‌روند.',
    label: ({ type, pawns, player }) => `استفاده از ${titled(type)}: بردن ${list(pawns)} نزد ${player}`,
    refusals: {
      'wrong-conference-pawns': (_, { name }) =>
        `${titled(name('emergency-conference'))} باید دست‌کم یک مهره و هر مهره را فقط یک بار نام ببرد`,
    },
    parts: {
      pawns: 'مهرهٔ چه کسی بیاید؟',
    },
    options: {
      noMorePawns: 'همین مهره‌ها کافی است',
    },
  },
  'emergency-response': {
    name: 'واکنش اضطراری',
    description: () =>
      'درست پس از همه‌گیری، یک مهره به شهر آن می‌رود و بازیکنش بدون صرف اقدام در آنجا درمان می‌کند.',
    label: ({ type, pawn, color, dish }) =>
      `استفاده از ${titled(type)}: فرستادن ${pawn}${color ? ` برای درمان بیماری ${color}` : ''}${sampling(dish)}`,
  },
  'infection-rumor': {
    name: 'شایعهٔ سرایت',
    aliases: ['شایعه'],
    description: () =>
      'درست پیش از مرحلهٔ آلوده کردن شهرها، کارت‌های آن را ببینید و یکی را بی‌اثر بسوزانید. این مرحله یک کارت کمتر خواهد داشت.',
    label: ({ type }) => `استفاده از ${titled(type)}`,
    actions: {
      'dismiss-rumor': {
        name: 'تکذیب شایعه',
        aliases: ['تکذیب'],
        label: ({ card }) => `بی‌اثر کردن کارت سرایت ${card}`,
      },
    },
    effects: {
      'rumor-shown': ({ cards }, { name }) =>
        `${titled(name('infection-rumor'))} این کارت‌ها را از بالا نشان داد: ${list(cards)}.`,
      'rumor-dismissed': ({ player, card }) => `${player} کارت سرایت ${card} را بی‌اثر سوزاند.`,
    },
    decisions: {
      rumor: ({ player, cards }) => `${player} باید یک کارت سرایت را بی‌اثر بسوزاند: ${list(cards, 'یا')}.`,
    },
    refusals: {
      'not-before-infection': (_, { name }) =>
        `${titled(name('infection-rumor'))} فقط درست پیش از مرحلهٔ آلوده کردنی که انجام خواهد شد بازی می‌شود`,
      'no-rumor-cards': (_, { name }) => `${titled(name('infection-rumor'))} کارتی برای نشان دادن ندارد`,
      'must-dismiss-rumor': ({ player }, { name }) =>
        `ابتدا ${player} باید یکی از کارت‌های ${titled(name('infection-rumor'))} را بسوزاند`,
      'no-rumor-open': () => 'شایعه‌ای در انتظار تکذیب نیست',
      'card-not-rumored': ({ card }, { name }) =>
        `${card} در میان کارت‌های ${titled(name('infection-rumor'))} نیست`,
    },
  },
  'local-initiative': {
    name: 'ابتکار محلی',
    description: () => 'شهر دلخواهی را که نشانگر ندارد قرنطینه کنید.',
    label: ({ type, city, from }) => `استفاده از ${titled(type)}: ${quarantine(city, from)}`,
    parts: {
      'local-initiative.from': 'کدام نشانگر منتقل شود؟',
    },
  },
  'resource-planning': {
    name: 'برنامه‌ریزی منابع',
    description: () => '۴ کارت بالای دسته کارت بازیکنان را ببینید و به هر ترتیبی برگردانید.',
    label: ({ type }) => `استفاده از ${titled(type)}`,
    actions: {
      'arrange-player-cards': {
        name: 'چیدن کارت‌های بازیکنان',
        label: ({ order }) => `چیدن کارت‌های بازیکنان از بالا به پایین: ${list(order)}`,
      },
    },
    effects: {
      'player-cards-shown': ({ cards }, { name }) =>
        `${titled(name('resource-planning'))} این کارت‌ها را از بالا نشان داد: ${list(cards)}.`,
      'player-cards-arranged': ({ player, order }) =>
        `${player} کارت‌های بازیکنان را از بالا چنین چید: ${list(order)}.`,
    },
    decisions: {
      'resource-planning': ({ player, cards }) =>
        `${player} باید ترتیب این کارت‌های بازیکنان را تعیین کند: ${list(cards)}.`,
    },
    refusals: {
      'must-arrange-player-cards': ({ player }, { name }) =>
        `ابتدا ${player} باید کارت‌های ${titled(name('resource-planning'))} را بچیند`,
      'no-planning-open': (_, { name }) =>
        `کارتی از ${titled(name('resource-planning'))} در انتظار چیدن نیست`,
      'wrong-player-cards': ({ cards }) =>
        `ترتیب باید دقیقاً همین کارت‌های بازیکنان را داشته باشد: ${list(cards)}`,
    },
    table: {
      knownCards: 'کارت‌های معلوم، از بالا',
    },
  },
  'sample-delivery': {
    name: 'ارسال نمونه',
    description: () => 'یک بازیکن کارت شهری را به بازیکنی دیگر می‌دهد، هر جا که باشند.',
    label: ({ type, card, taker }) => `استفاده از ${titled(type)}: دادن ${theCard(card)} به ${taker}`,
    refusals: {
      'no-giver': ({ card }) => `بازیکن دیگری ${cardAsObject(card)} ندارد`,
    },
  },
};
