// The built command with a home folder of its own. All that a test starts or stores here goes when the test ends.
import { spawn } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { parseRecording } from "../../src/app/games/all.ts";
import { formatReplay } from "../../src/core/record/replay.ts";
import { BIN, launch } from "./terminal.js";

/** Opening 2 2, flagging 1 1 and chording 2 2 leaves only 5 5 to open. Opening 1 5 does as much at once. */
export const BOARD = "*....\n.....\n.....\n...**\n...*.\n";

export const samplePath = (name) => fileURLToPath(new URL(`../samples/${name}`, import.meta.url));
export const sample = (name) => fs.readFileSync(samplePath(name), "utf8");

export const linesOf = (text) => text.split("\n").filter(Boolean);
export const jsonLines = (text) => linesOf(text).map((line) => JSON.parse(line));

/** The words of each action in a replay, without its wait and without the laying of mines. */
export function actionsOf(replay) {
  const actions = linesOf(replay).slice(1);
  return actions.map((line) => line.replace(/^\d+ /, "")).filter((action) => !action.startsWith("lay "));
}

export const headerOf = (replay) => JSON.parse(linesOf(replay)[0]);

/** `expect`, tried again until it holds. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });

/** The command, with one of the scripts in `preload/` run before it. */
export function preloaded(script) {
  return [process.execPath, "--require", fileURLToPath(new URL(`preload/${script}.cjs`, import.meta.url)), BIN];
}

/** The command inside a shell script, where it is `"$@"`. */
export const inShell = (script) => ["bash", "-c", script, "bash", process.execPath, BIN];

export class Home {
  root = fs.mkdtempSync(join(tmpdir(), "minofield-"));
  #stops = [];

  /** Holds `files`, by name, and `BOARD` at the path `board`. */
  constructor(files = {}) {
    for (const [name, content] of Object.entries(files)) this.write(name, content);
    this.board = this.write("board.txt", BOARD);
    onTestFinished(async () => {
      await Promise.all(this.#stops.map((stop) => stop()));
      fs.rmSync(this.root, { recursive: true, force: true });
    });
  }

  path(name) {
    return join(this.root, name);
  }

  write(name, content) {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), content);
    return this.path(name);
  }

  read(name) {
    return fs.existsSync(this.path(name)) ? fs.readFileSync(this.path(name), "utf8") : "";
  }

  list(folder) {
    return fs.existsSync(this.path(folder)) ? fs.readdirSync(this.path(folder)).sort() : [];
  }

  /** The text of each save. */
  saveFiles() {
    return this.list("saves").flatMap((name) => (name.endsWith(".replay") ? this.read(`saves/${name}`) : []));
  }

  /** Each saved game as a replay. */
  saves() {
    return this.saveFiles()
      .filter(Boolean)
      .map((text) => {
        const { kind, playthrough } = parseRecording(text);
        return formatReplay(kind.game, playthrough.toReplay());
      });
  }

  history() {
    return jsonLines(this.read("history.jsonl"));
  }

  /** Starts the command on pipes. `stdout` and `stderr` grow as it runs. */
  start(args, { env = {}, command = [process.execPath, BIN] } = {}) {
    const child = spawn(command[0], [...command.slice(1), ...args], {
      cwd: this.root,
      env: { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: this.root, MINOFIELD_HOME: this.root, ...env },
    });
    const run = { child, stdout: "", stderr: "", send: (text) => child.stdin.write(text) };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        run[name] += text;
      });
    }
    // The command may well end without reading all of its input.
    child.stdin.on("error", () => {});
    run.exited = new Promise((resolve) => {
      child.on("close", (code, signal) => resolve({ code, signal, stdout: run.stdout, stderr: run.stderr }));
    });
    this.#stops.push(() => child.kill("SIGKILL") && run.exited);
    return run;
  }

  run(args, { input = "", ...options } = {}) {
    const { child, exited } = this.start(args, options);
    child.stdin.end(input);
    return exited;
  }

  /** Plays `BOARD` in line mode. */
  play(input, options) {
    return this.run(["mines", "--board", this.board], { input, ...options });
  }

  /** What a command prints with `--json`. It must have nothing to complain of. */
  async json(...args) {
    const { code, stdout, stderr } = await this.run([...args, "--json"]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    return JSON.parse(stdout);
  }

  /** The actions of the latest game. */
  async lastActions() {
    return actionsOf((await this.run(["export", "last", "--to", "replay"])).stdout);
  }

  /** `settings` are stored first, as if changed on screen. */
  launch(args, { settings = {}, ...options } = {}) {
    for (const [name, value] of Object.entries(settings))
      fs.appendFileSync(this.path("settings.jsonl"), `${JSON.stringify({ version: 1, name, value, over: null })}\n`);
    const terminal = launch(args, { home: this.root, ...options });
    this.#stops.push(terminal.stop);
    return terminal;
  }

  /** Starts the command on a terminal, and waits for a screen's bottom row. */
  async open(args, options) {
    const terminal = this.launch(args, options);
    await terminal.waitFor("q leave");
    return terminal;
  }
}
