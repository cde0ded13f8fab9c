import { capitalise } from "../../core/text.ts";
import type { App, Screen } from "../screen.ts";
import { ALL_COMMANDS, type Command, contextOf, labelOf } from "../settings/bindings.ts";
import { showKey } from "../settings/keymap.ts";
import { OPTION_NAMES, OPTIONS, type Option, type OptionName } from "../settings/options.ts";
import { CONFIG_FILE, type SettingName } from "../settings/settings.ts";
import { type Line, wrap } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { BindScreen } from "./bind.ts";
import { ListScreen } from "./list-screen.ts";
import { PromptScreen } from "./prompt.ts";

interface Row {
  readonly name: SettingName;
  readonly group: string;
  readonly label: string;
  value(): string;
  about(): string;
  step?(by: number): void;
  choose(): void;
}

const NEED_RELEASES: readonly OptionName[] = ["tetris.das", "tetris.arr", "tetris.soft_drop"];
const NO_RELEASES = " This terminal reports no key releases, so here your keyboard's own repeat applies instead.";

function optionRow(app: App, name: OptionName): Row {
  const { settings } = app;
  const option: Option<unknown> = OPTIONS[name];
  const change = (value: unknown) => settings.change(name, value);
  const step = (by: number) => change(option.step(settings.get(name), by));
  const isTyped = typeof option.initial === "number" || name === "mines.size";
  return {
    name,
    group: name.includes(".") ? capitalise(name.split(".")[0]) : "Display",
    label: option.label,
    value: () => `‹ ${option.show(settings.get(name))} ›`,
    about: () => option.about + (NEED_RELEASES.includes(name) && !app.releases ? NO_RELEASES : ""),
    step,
    choose: () =>
      isTyped
        ? app.push(
            new PromptScreen(app, `${option.label}, now ${option.show(settings.get(name))}`, option.parse, change),
          )
        : step(1),
  };
}

function keyRow(app: App, command: Command): Row {
  const keys = () => app.settings.keymap.keysOf(command).map((key) => showKey(key, app.look.unicode));
  return {
    name: `keys.${command}`,
    group: `Keys: ${contextOf(command).replace("_player", "")}`,
    label: labelOf(command),
    value: () => keys().join("  ") || "(no key)",
    about() {
      const lost = app.settings.keymap.conflicts.find(({ loser }) => loser === command);
      return lost
        ? `Conflict: "${lost.key}" does ${lost.winner} instead.`
        : "Choose this to add a key or take one away.";
    },
    choose: () => app.push(new BindScreen(app, command)),
  };
}

export function settingsScreen(app: App): Screen {
  const rows = [
    ...OPTION_NAMES.map((name) => optionRow(app, name)),
    ...ALL_COMMANDS.map((command) => keyRow(app, command)),
  ];
  return new ListScreen(app, {
    title: "Settings",
    prompts: ["menu.choose", ["menu.more", "change"], "menu.reset"],
    detailRows: 3,
    length: () => rows.length,
    row(index) {
      const { name, group, label, value } = rows[index];
      const source = app.settings.sourceOf(name);
      const note = source === "default" ? "" : source === CONFIG_FILE ? source : "changed";
      const heading = rows[index - 1]?.group === group ? "" : group;
      return [[heading.padEnd(14), Ink.dim], [label.padEnd(20)], [value().padEnd(27)], [note, Ink.dim]];
    },
    details: (index, width) => wrap(rows[index].about(), width).map((line): Line => [[line, Ink.dim]]),
    perform(command, index) {
      const row = rows[index];
      if (command === "menu.choose") row.choose();
      else if (command === "menu.reset") app.settings.change(row.name, null);
      else if (command === "menu.less" || command === "menu.more") row.step?.(command === "menu.more" ? 1 : -1);
    },
  });
}
