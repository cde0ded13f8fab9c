// Plays a few keys on a pretend terminal, then stores the bytecode of all that ran. Arguments are the command's own.
Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
process.stdout.isTTY = true;
const { script, writeBytecode } = require("../dist/bin/minofield.cjs");
process.on("exit", () => writeBytecode("dist/bin", script.createCachedData()));
const PRESENT = "\x1b[?62c";
const keys = [PRESENT, "\x1b[D", "\x1b[C", "z", "\x03", PRESENT];
setInterval(() => process.stdin.emit("data", Buffer.from(keys.shift() ?? "")), 20);
