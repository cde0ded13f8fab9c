// Preloaded into a measured program. Its clock and its timers run HASTE times faster than real ones.
const haste = Number(process.env.HASTE);
const { uptime } = process;
const { setTimeout: after } = globalThis;

process.uptime = () => haste * uptime();
globalThis.setTimeout = (work, ms, ...rest) => after(work, ms / haste, ...rest);
