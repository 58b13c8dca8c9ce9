import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './project.js';

/** The HTML in the body of a page, once Chromium has loaded it. Its profile goes into `folder`. */
export async function bodyOf(url, folder) {
  const page = await run(
    folder,
    'chromium',
    ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-sync'],
    ...['--disable-background-networking', '--disable-component-update'],
    // Chromium does not start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    `--user-data-dir=${mkdtempSync(join(folder, 'chromium-'))}`,
    '--dump-dom',
    url,
  );
  return page.match(/<body>(.*)<\/body>/s)[1].trim();
}
