import { cpus } from 'node:os';
import { playoutTasks } from './compact.js';
import { kitTasks } from './kit.js';
import { reportMemory } from './memory.js';
import { parseSaves, pureApply, report, simulatorTasks } from './speed.js';

console.log(`Node ${process.version}, ${cpus()[0]?.model}\n`);
// The order matters: the first table is of a process that has not yet used `apply`.
report('In a fresh process', [...simulatorTasks, pureApply]);
parseSaves();
report('After using apply and parsing saves', simulatorTasks);
report('On a deal for two', kitTasks);
report('Whole playouts', playoutTasks);
reportMemory();
