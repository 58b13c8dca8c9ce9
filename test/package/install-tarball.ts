import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { emptyProject, install, ROOT, run } from './project.js';

/** Packs the package, which builds it, and installs the tarball into a project that all the tests share. */
export default async function setup({ provide }) {
  const folder = emptyProject();
  await run(ROOT, 'npm', 'pack', '--pack-destination', folder);
  const tarball = join(
    folder,
    readdirSync(folder).find((file) => file.endsWith('.tgz')),
  );
  await install(folder, tarball);
  provide('project', folder);
  provide('tarball', tarball);
  return () => rmSync(folder, { recursive: true });
}
