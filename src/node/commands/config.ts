import { ALL_COMMANDS } from "../../app/settings/bindings.ts";
import { OPTION_NAMES } from "../../app/settings/options.ts";
import { CHANGES_FILE, CONFIG_FILE, type SettingName } from "../../app/settings/settings.ts";
import { printable } from "../../core/text.ts";
import { print, printJson } from "../output.ts";
import { openServices } from "../services.ts";
import { userFolders } from "../user-folders.ts";

/** The text form is itself a valid config.toml, to copy from. */
export async function config({ json }: { json?: boolean }): Promise<void> {
  const { host, settings } = await openServices();
  const values = new Map<SettingName, unknown>([
    ...OPTION_NAMES.map((name) => [name, settings.get(name)] as const),
    ...ALL_COMMANDS.map((command) => [`keys.${command}`, settings.keymap.keysOf(command)] as const),
  ]);
  const path = host.config.path(CONFIG_FILE);
  const changes = host.config.path(CHANGES_FILE);
  const { data } = userFolders();
  if (json) return printJson({ path, changes, data, values: Object.fromEntries(values) });
  const lines = [
    `# Yours to edit: ${path}`,
    `# Changes made on screen: ${changes}`,
    `# Games: ${data}`,
    "",
    "version = 1",
  ];
  let heading = "";
  for (const [name, value] of values) {
    const split = name.lastIndexOf(".");
    const table = name.slice(0, Math.max(0, split));
    if (table !== heading) lines.push("", `[${table}]`);
    heading = table;
    const source = settings.sourceOf(name);
    const text = Array.isArray(value)
      ? `[${value.map((key) => JSON.stringify(key)).join(", ")}]`
      : JSON.stringify(value);
    lines.push(`${name.slice(split + 1)} = ${text}${source === "default" ? "" : `  # from ${source}`}`);
  }
  return print(lines.map(printable).join("\n"));
}
