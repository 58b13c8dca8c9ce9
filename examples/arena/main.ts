// `npm run arena`: the package's own arena, under tsx so that it can load a bot written in TypeScript.
import { runPackageCommand } from '../common/package-command.js';

await runPackageCommand('arena');
