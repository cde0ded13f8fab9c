import { expect, test } from "vitest";
import { errorIn } from "../../src/node/bots/bot-process.ts";

test.each([
  [
    "TypeError: no piece",
    "/bot.js:3\n  throw new TypeError(x);\n  ^\n\nTypeError: no piece\n    at f (/bot.js:3) {\n  code: 7\n}\n\nNode.js v20.0.0\n",
  ],
  [
    "just text",
    "/bot.js:1\nthrow 'x'\n^\njust text\n(Use `node --trace-uncaught ...` to show where)\n\nNode.js v20.0.0\n",
  ],
  [
    "Error: Cannot find module 'a'",
    "Error: Cannot find module 'a'\nRequire stack:\n- /bot.js\n    at f\n\nNode.js v20.0.0",
  ],
  ["KeyError: 'T'", "Traceback (most recent call last):\r\n  File \"bot.py\", line 1\r\n    f()\r\nKeyError: 'T'\r\n"],
  ["out of range", "thread 'main' panicked at src/main.rs:2:5:\nout of range\nnote: run with `RUST_BACKTRACE=1`\n"],
  ["panic: no piece", "panic: no piece\n\ngoroutine 1 [running]:\nmain.main()\n\t/bot.go:4 +0x25\nexit status 2\n"],
  [
    "what():  no piece",
    "terminate called after throwing an instance of 'x'\n  what():  no piece\nAborted (core dumped)\n",
  ],
  ["BadPiece: no Q", "BadPiece: no Q\n    at f (/bot.js:3) {\n  piece: 'Q'\n}\n\nNode.js v20.0.0\n"],
  [undefined, "\n"],
])("the error %j is found in what a runtime prints", (error, text) => {
  expect(errorIn(text)).toBe(error);
});
