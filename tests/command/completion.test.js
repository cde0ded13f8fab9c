import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { Home, linesOf } from "../support/command.js";

/** For each shell, a script that prints what it offers at the end of the line in $LINE. */
const DRIVERS = {
  bash: `source ./script; read -ra COMP_WORDS <<< "$LINE"; [[ $LINE == *" " ]] && COMP_WORDS+=("")
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _minofield; printf '%s\\n' "\${COMPREPLY[@]}"`,
  zsh: `compdef() { :; }; compadd() { shift; print -l -- \${(M)@:#$words[-1]*}; }; _files() { compadd -- *; }
    source ./script; words=("\${(@s: :)LINE}"); CURRENT=$#words; _minofield`,
  fish: 'source ./script; complete -C "$LINE"',
};

for (const [shell, driver] of Object.entries(DRIVERS)) {
  describe.skipIf(spawnSync(shell, ["--version"]).error)(shell, () => {
    test("completes commands, arguments, options, values and files", async () => {
      const home = new Home();
      home.write("script", (await home.run(["completion", shell])).stdout);
      const offers = async (line) => {
        const { stdout, stderr } = await home.run([], { command: [shell, "-c", driver], env: { LINE: line } });
        expect(stderr).toBe("");
        return linesOf(stdout).map((offer) => offer.split("\t")[0]);
      };
      expect(await offers("minofield ")).toEqual(expect.arrayContaining(["mines", "tetris", "stats"]));
      expect(await offers("minofield tetris mara")).toEqual(["marathon"]);
      expect(await offers("minofield mines --seed x exp")).toEqual(["expert"]);
      expect(await offers("minofield mines expert --fir")).toEqual(["--first-click"]);
      expect((await offers("minofield mines --first-click ")).sort()).toEqual(["any", "open", "safe"]);
      expect(await offers("minofield mines --board boa")).toEqual(["board.txt"]);
      expect(await offers("minofield replay ")).toEqual(expect.arrayContaining(["last", "board.txt"]));
    });
  });
}
