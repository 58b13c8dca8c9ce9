// The manual as it is published, with a link to each rulebook that `.ci/site` puts beside it.
import { env } from 'node:process';

const RULEBOOKS = { Rulebook: 'en', Deutsch: 'de', Français: 'fr', فارسی: 'fa', 日本語: 'ja' };

export default {
  extends: ['../typedoc.json'],
  hostedBaseUrl: env.SITE_ADDRESS,
  navigationLinks: Object.fromEntries(
    Object.entries(RULEBOOKS).map(([name, tag]) => [name, `${env.SITE_ADDRESS}rulebook/${tag}/index.html`]),
  ),
};
