// Pages of settings: a row for each, which is stepped, typed or chosen.

import { type Command, labelOf } from "../../app/settings/bindings.ts";
import { OPTIONS, type Option, type OptionName } from "../../app/settings/options.ts";
import type { OptionGroups } from "../../app/settings/sections.ts";
import { CONFIG_FILE, type SettingName } from "../../app/settings/settings.ts";
import type { App, Screen } from "../screen.ts";
import { stepper } from "../ui/list.ts";
import { showKey } from "../ui/prompts.ts";
import { type Line, lineWidth, styledLines } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { BindScreen } from "./bind.ts";
import { ListScreen } from "./list-screen.ts";
import { settingPrompt } from "./prompt.ts";

export interface Row {
  /** The setting that it changes, if it is one. */
  readonly name?: SettingName;
  /** A heading beside it, which is shown where it differs from the row's above. */
  readonly group?: string;
  readonly label: string;
  value?(): Line;
  about(): string;
  step?(by: number): void;
  /** Asks for a value that begins with this text. */
  type?(text: string): void;
  choose(): void;
}

const WIDTHS = { group: 14, label: 22, value: 25, stepper: 12 };
const NEED_RELEASES: readonly OptionName[] = ["tetris.das", "tetris.arr", "tetris.dcd", "tetris.soft_drop"];
/** Besides the numbers. */
const TYPED: readonly OptionName[] = ["mines.size", "own_names", "tetris.bot_pace"];
const NO_RELEASES = " This terminal reports no key releases, so here your keyboard's own repeat applies instead.";

export function optionRow(app: App, name: OptionName, group?: string): Row {
  const { settings } = app;
  const option: Option<unknown> = OPTIONS[name];
  const step = (by: number) => settings.change(name, option.step(settings.get(name), by));
  const isTyped = typeof option.initial === "number" || TYPED.includes(name);
  const type = isTyped ? (text: string) => app.push(settingPrompt(app, name, text)) : undefined;
  const warning = () => (NEED_RELEASES.includes(name) && !app.releases ? NO_RELEASES : "");
  return {
    name,
    group,
    label: option.label,
    value: () => stepper(option.show(settings.get(name)).slice(0, WIDTHS.value - 4), WIDTHS.stepper),
    about: () => option.about + warning() + (isTyped ? " Type a value, or step it." : ""),
    step,
    type,
    choose: () => (type ? type("") : step(1)),
  };
}

export function optionRows(app: App, groups: OptionGroups): Row[] {
  return Object.entries(groups).flatMap(([group, names]) => names.map((name) => optionRow(app, name, group)));
}

export function keyRow(app: App, command: Command, group: string): Row {
  const keys = () => app.settings.keymap.keysOf(command).map((key) => showKey(key, app.look.unicode));
  return {
    name: `keys.${command}`,
    group,
    label: labelOf(command),
    value: () => [[keys().join("  ") || "(no key)"]],
    about() {
      const lost = app.settings.keymap.conflicts.find(({ loser }) => loser === command);
      return lost
        ? `Conflict: "${lost.key}" does ${lost.winner} instead.`
        : "Choose this to add a key or take one away.";
    },
    choose: () => app.push(new BindScreen(app, command)),
  };
}

/** `rows` is asked afresh each time, since one setting may decide whether another applies. */
export function rowsScreen(app: App, title: string, rows: () => readonly Row[]): Screen {
  return new ListScreen(app, {
    title,
    prompts: ["menu.choose", ["menu.more", "change"], "menu.reset"],
    detailRows: 3,
    length: () => rows().length,
    row(index) {
      const { name, group = "", label, value } = rows()[index];
      const source = name ? app.settings.sourceOf(name) : "default";
      const note = source === "default" ? "" : source === CONFIG_FILE ? source : "changed";
      const heading = rows()[index - 1]?.group === group ? "" : group;
      const shown = value?.() ?? [];
      return [
        [heading.padEnd(WIDTHS.group), Ink.dim],
        [label.padEnd(WIDTHS.label)],
        ...shown,
        [" ".repeat(Math.max(1, WIDTHS.value - lineWidth(shown))) + note, Ink.dim],
      ];
    },
    details: (index, width) => styledLines(rows()[index].about(), width, Ink.dim),
    type: (text, index) => rows()[index].type?.(text),
    perform(command, index) {
      const row = rows()[index];
      if (command === "menu.choose") row.choose();
      else if (command === "menu.reset" && row.name) app.settings.change(row.name, null);
      else if (command === "menu.less" || command === "menu.more") row.step?.(command === "menu.more" ? 1 : -1);
    },
  });
}
