import { InputError, messageOf, within } from "../../core/errors.ts";
import { jsonLine, splitLines } from "../../core/text.ts";
import type { Folder, Report } from "../host.ts";
import { RecordReader } from "../store/json-lines.ts";
import type { Command } from "./bindings.ts";
import { Keymap } from "./keymap.ts";
import { flatValue } from "./kinds.ts";
import { OPTIONS, type OptionName, parseSetting, type ValueOf } from "./options.ts";

/** Written by hand. The program only ever reads it. */
export const CONFIG_FILE = "config.toml";
/** Changes made on screen, a line each, so that two running copies never undo each other's. */
export const CHANGES_FILE = "settings.jsonl";
const CHANGES_VERSION = 1;
const MOST_COMPLAINTS = 10;

export type SettingName = OptionName | `keys.${Command}`;

export class Settings {
  readonly #folder: Folder;
  readonly #report: Report;
  #written = new Map<string, unknown>();
  readonly #changed = new Map<string, unknown>();
  #keymap: Keymap | undefined;

  private constructor(folder: Folder, report: Report) {
    this.#folder = folder;
    this.#report = report;
  }

  /** Never fails: whatever cannot be read is reported, and keeps its default. */
  static async load(folder: Folder, report: Report): Promise<Settings> {
    const settings = new Settings(folder, report);
    const reported = (error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      report(error.message);
    };
    await settings.#readConfig().catch(reported);
    await settings.#readChanges().catch(reported);
    for (const { key, winner, loser } of settings.keymap.conflicts) {
      const fix = `Give keys.${loser} keys of its own`;
      report(
        `${folder.path(CONFIG_FILE)}: "${key}" is bound to both ${winner} and ${loser}, and does the first. ${fix}.`,
      );
    }
    return settings;
  }

  get keymap(): Keymap {
    this.#keymap ??= new Keymap((command) => this.#chosen(`keys.${command}`) as string[] | undefined);
    return this.#keymap;
  }

  get<Name extends OptionName>(name: Name): ValueOf<Name> {
    return (this.#chosen(name) ?? OPTIONS[name].initial) as ValueOf<Name>;
  }

  sourceOf(name: SettingName): "default" | typeof CONFIG_FILE | typeof CHANGES_FILE {
    return this.#changed.has(name) ? CHANGES_FILE : this.#written.has(name) ? CONFIG_FILE : "default";
  }

  /** Changes a setting now and for later. `null` goes back to what config.toml or the default says. */
  change(name: SettingName, value: unknown): void {
    this.#apply(name, value);
    const over = this.#written.get(name) ?? null;
    try {
      this.#folder.append(CHANGES_FILE, jsonLine({ version: CHANGES_VERSION, name, value, over }));
    } catch (error) {
      this.#report(`Cannot save settings: ${messageOf(error)}. They last until you quit.`);
    }
  }

  #chosen(name: string): unknown {
    return this.#changed.get(name) ?? this.#written.get(name);
  }

  #apply(name: string, value: unknown): void {
    if (value === null) this.#changed.delete(name);
    else this.#changed.set(name, parseSetting(name, value));
    this.#keymap = undefined;
  }

  async #read(name: string): Promise<string | undefined> {
    const bytes = this.#folder.read(name);
    return bytes && (await import("../../core/decode.ts")).decodeText(bytes);
  }

  async #readConfig(): Promise<void> {
    const text = await this.#read(CONFIG_FILE);
    if (!text) return;
    const { parseConfig } = await import("./config-file.ts");
    const path = this.#folder.path(CONFIG_FILE);
    // These wait until the end, since a file that turns out to be from a newer version has no slips to speak of.
    const complaints: string[] = [];
    const complain = (line: number, message: string) => complaints.push(`${path}: line ${line}: ${message}`);
    this.#written = within(path, () => parseConfig(text, complain));
    for (const complaint of complaints.slice(0, MOST_COMPLAINTS)) this.#report(complaint);
  }

  async #readChanges(): Promise<void> {
    const text = await this.#read(CHANGES_FILE);
    if (!text) return;
    const reader = new RecordReader(this.#folder.path(CHANGES_FILE), "settings", CHANGES_VERSION, this.#report);
    reader.read(splitLines(text), ({ name, value, over }) => {
      if (typeof name !== "string") throw new InputError('"name" is missing or damaged');
      if (value !== null) flatValue(name, value);
      if (over !== null) flatValue("over", over);
      // A change holds only while config.toml says what it said then, so the later of the two edits wins.
      const isCurrent = JSON.stringify(over) === JSON.stringify(this.#written.get(name) ?? null);
      this.#apply(name, isCurrent ? value : null);
    });
    reader.finish();
  }
}
