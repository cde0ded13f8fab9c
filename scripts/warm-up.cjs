// Plays a few keys on a pretend terminal, then stores the bytecode of all that ran. Arguments are the command's own.
const { writeFileSync } = require("node:fs");

Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
process.stdout.isTTY = true;
const { script } = require("../dist/bin/minofield.cjs");
process.on("exit", () => writeFileSync("dist/bin/program.bytecode", script.createCachedData()));
const keys = ["\x1b[D", "\x1b[C", "z", "\x03"];
setInterval(() => process.stdin.emit("data", Buffer.from(keys.shift() ?? "")), 20);
