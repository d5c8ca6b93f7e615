// Loaded with --require into one untimed run: writes its child processes and its peak memory to BENCH_USAGE.
const { ChildProcess } = require("node:child_process");
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const path = require("node:path");

const children = {};
const { spawn } = ChildProcess.prototype;
ChildProcess.prototype.spawn = function (options) {
  const name = path.basename(options.file);
  children[name] = (children[name] ?? 0) + 1;
  return spawn.call(this, options);
};

// On Linux, maxRSS starts from the size of the parent process.
function peakKilobytes() {
  if (!existsSync("/proc/self/status")) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]);
}

process.on("exit", () => {
  writeFileSync(process.env.BENCH_USAGE, JSON.stringify({ children, peakBytes: peakKilobytes() * 1024 }));
});
