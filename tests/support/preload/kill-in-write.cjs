// Kills the program at its change to the disk number KILL_AT: half way through a write, or just before a rename or
// a removal.
const fs = require("node:fs");

const { writeFileSync } = fs;
let left = Number(process.env.KILL_AT);

function interrupt(owner, name, begin = () => {}) {
  const real = owner[name];
  owner[name] = (...args) => {
    if (--left > 0) return real(...args);
    begin(...args);
    return process.kill(process.pid, "SIGKILL");
  };
}

const writeHalf = (file, text) => writeFileSync(file, text.slice(0, text.length / 2));
interrupt(fs, "writeFileSync", writeHalf);
interrupt(fs, "renameSync");
interrupt(fs, "unlinkSync");
