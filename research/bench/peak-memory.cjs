// Loaded with --require: as the process ends, it writes its peak resident memory in kilobytes to descriptor 3.
const { readFileSync, writeSync } = require('node:fs');

// On Linux, maxRSS starts from the peak of the parent.
const peak = () =>
  process.platform === 'linux'
    ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
    : process.resourceUsage().maxRSS;

if (require('node:worker_threads').isMainThread) process.on('exit', () => writeSync(3, String(peak())));
