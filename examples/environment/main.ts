// The package's own environment, for client.py. docs/bots.md has the protocol.
import { runPackageCommand } from '../common/package-command.js';

await runPackageCommand('env');
