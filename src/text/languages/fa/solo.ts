import type { Entries } from '../../phrasebook/source.js';
import { actionCount, cardAsObject, cards, list, theCard } from './grammar.js';

export const solo: Entries = {
  cdc: {
    name: 'مرکز کنترل بیماری‌ها',
    aliases: ['سی‌دی‌سی'],
    description: ({ handLimit }) =>
      `یاور بازی تک‌نفره تا ${cards(handLimit)} در دست دارد که همه رو هستند، اما مهره و نقش ندارد. پس از هر نوبت بازیکن می‌تواند یک اقدام انجام دهد و رویدادهایش مانند رویدادهای بازیکن بازی می‌شوند.`,
    actions: {
      'cdc-move': {
        name: 'جابه‌جایی با مرکز',
        description: () =>
          'با اقدام مرکز، مهره رانندگی می‌کند یا پرواز مستقیم، چارتر یا شاتل می‌گیرد و هزینه از کارت‌های مرکز است.',
        label: ({ to, by }, { name }) => `${name('cdc')}: بردن مهره به ${to} (${name(by)})`,
      },
      'cdc-reassign': {
        name: 'تغییر نقش با مرکز',
        description: () =>
          'با اقدام مرکز، بازیکن در ایستگاه تحقیقاتی نقشی آزاد می‌گیرد. نقش قبلی از بازی خارج می‌شود.',
        label: ({ role }, { name }) => `${name('cdc')}: تغییر نقش بازیکن به ${role}`,
      },
      'cdc-exchange': {
        name: 'مبادله با مرکز',
        aliases: ['مبادله'],
        description: () =>
          'با اقدام مرکز، بازیکن در ایستگاه تحقیقاتی یک کارت شهر هم‌رنگ همان شهر به مرکز می‌دهد و یکی از کارت‌های شهر آن را می‌گیرد.',
        label: ({ give, take }, { name }) => `${name('cdc')}: دادن ${theCard(give)} و گرفتن ${theCard(take)}`,
      },
      'cdc-draw': {
        name: 'کارت کشیدن مرکز',
        description: () =>
          'مرکز با اقدامش یک کارت از دسته کارت بازیکنان می‌کشد. همه‌گیری مانند همیشه اجرا می‌شود.',
        label: (_, { name }) => `${name('cdc')}: کشیدن یک کارت`,
      },
      'cdc-cure': {
        name: 'کشف دارو با مرکز',
        description: ({ cureCards }) =>
          `مرکز با اقدامش ${cards(cureCards)} شهر هم‌رنگ می‌سوزاند و بدون ایستگاه تحقیقاتی داروی آن رنگ را کشف می‌کند. در بازی با آزمایشگاه، به جای این کار یک اقدام آزمایشگاهی دارد.`,
        label: ({ color, cards }, { name }) =>
          `${name('cdc')}: کشف داروی بیماری ${color} با کارت‌های ${list(cards)}`,
      },
    },
    effects: {
      'cdc-began': ({ actions }, { name }) => `${name('cdc')} ${actionCount(actions)} دارد.`,
      'cards-exchanged': ({ player, give, take }, { name }) =>
        `${player} ${cardAsObject(give)} به ${name('cdc')} داد و ${cardAsObject(take)} گرفت.`,
      'role-retired': ({ role }) => `نقش ${role} از بازی خارج شد.`,
    },
    decisions: {
      cdc: (_, { name }) => `${name('cdc')} می‌تواند اقدام کند یا بگذرد.`,
    },
    refusals: {
      'cdc-must-act': (_, { name }) => `ابتدا ${name('cdc')} باید اقدام کند یا بگذرد`,
      'not-cdc-turn': (_, { name }) => `${name('cdc')} فقط پس از مرحلهٔ آلوده کردن شهرها اقدام می‌کند`,
      'cdc-lacks-card': ({ card }, { name }) => `${name('cdc')} ${cardAsObject(card)} در دست ندارد`,
      'cdc-must-discard': ({ count }, { name }) => `ابتدا ${name('cdc')} باید ${cards(count)} بسوزاند`,
      'role-out-of-game': ({ role }) => `نقش ${role} از بازی خارج شده است`,
      'cdc-cannot-cure': (_, { name }) =>
        `در بازی با آزمایشگاه، ${name('cdc')} به جای کشف دارو یک اقدام آزمایشگاهی دارد`,
    },
    parts: {
      by: 'با چه وسیله‌ای؟',
      give: 'کدام کارت را می‌دهید؟',
      take: 'کدام کارت را می‌گیرید؟',
    },
    table: {
      retired: 'نقش‌های خارج از بازی',
    },
  },
};
