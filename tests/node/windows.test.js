// What is done differently on Windows, with the system's calls watched in its place.
import { execFile } from "node:child_process";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BotProcess } from "../../src/node/bots/bot-process.ts";
import { TerminalWriter } from "../../src/node/terminal/writer.ts";

vi.mock("../../src/node/endings.ts", () => ({ closeOnEnding: () => () => {} }));
vi.mock("node:child_process", async (original) => ({ ...(await original()), execFile: vi.fn() }));

const { platform } = process;
const pretend = (value) => Object.defineProperty(process, "platform", { value });
beforeEach(() => vi.restoreAllMocks());
afterEach(() => pretend(platform));

test("frames go through Node's stream, which alone can write any character to a console", async () => {
  pretend("win32");
  const write = vi.spyOn(process.stdout, "write").mockImplementation((_, done) => done());
  await new TerminalWriter(vi.fn(), vi.fn()).send("╭⚑");
  expect(write.mock.calls.map(([bytes]) => String(bytes))).toEqual(["╭⚑"]);
});

test("a bot that stays is ended with its whole tree", async () => {
  const bot = new BotProcess("exec sleep 60", "quit\n");
  pretend("win32");
  execFile.mockImplementation((_, [, pid], done) => done(process.kill(Number(pid))));
  await bot.close();
  expect(execFile.mock.calls).toMatchObject([
    ["taskkill", ["/pid", expect.any(String), "/t", "/f"], expect.anything()],
  ]);
});
