// Plays a few keys on a pretend terminal, then stores the bytecode of all that ran. Arguments are the command's own.
const { EventEmitter } = require("node:events");
const tty = require("node:tty");

const keys = ["\x1b[?62c", "\x1b[D", "\x1b[C", "z"];

class Keyboard extends EventEmitter {
  constructor(_descriptor, { onread: { buffer, callback } }) {
    super();
    // It does not leave as a player would, since the code for that would then be read at every start.
    setInterval(
      () => (keys.length > 0 ? callback(new TextEncoder().encodeInto(keys.shift(), buffer).written) : process.exit()),
      20,
    );
  }

  setRawMode() {}

  resume() {}
}

Object.assign(tty, { isatty: () => true, ReadStream: Keyboard });
const { script, writeBytecode } = require("../dist/bin/minofield.cjs");
process.on("exit", () => writeBytecode("dist/bin", script.createCachedData()));
