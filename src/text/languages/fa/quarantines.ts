import type { Entries } from '../../phrasebook/source.js';
import { digits, quarantine } from './grammar.js';

export const quarantines: Entries = {
  quarantines: {
    name: 'قرنطینه‌ها',
    description: ({ name }) =>
      `هر نشانگر ۲ بار از شهرش محافظت می‌کند: هر بار که قرار است شهر مکعب بگیرد یا در آن شیوع رخ دهد، به جای آن یکی از عدد نشانگر کم می‌شود. بازی ۴ نشانگر دارد و با ${name('colonel')} ۶ نشانگر.`,
    actions: {
      quarantine: {
        name: 'قرنطینه',
        description: () =>
          'با یک اقدام، روی شهر خودتان نشانگر بگذارید. اگر همهٔ نشانگرها روی صفحه‌اند، یکی را برای انتقال نام ببرید.',
        label: ({ from }, { here }) => quarantine(here, from),
      },
    },
    effects: {
      'marker-placed': ({ from, city }) =>
        from ? `نشانگر قرنطینه از ${from} به ${city} منتقل شد.` : `${city} قرنطینه شد.`,
      'marker-turned': ({ shows, city }) =>
        shows > 0 ? `نشانگر قرنطینهٔ ${city} اکنون ${digits(shows)} است.` : `قرنطینهٔ ${city} تمام شد.`,
    },
    refusals: {
      'marker-exists': ({ city }) => `${city} از قبل قرنطینه است`,
      'no-marker': ({ city }) => `در ${city} نشانگر قرنطینه نیست`,
      'must-move-marker': ({ count }) =>
        `هر ${digits(count)} نشانگر قرنطینه روی صفحه است؛ یکی را برای انتقال انتخاب کنید`,
      'markers-remain': ({ count }) =>
        `تا وقتی ${digits(count)} نشانگر قرنطینه باقی است، نمی‌توان نشانگری را منتقل کرد`,
    },
    parts: {
      'quarantine.from': 'کدام نشانگر منتقل شود؟',
    },
  },
};
