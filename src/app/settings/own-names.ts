import type { Settings } from "./settings.ts";

/** The names under which imported games are the player's own, or parts of them. */
export function ownNames(settings: Settings): string[] {
  const names = settings.get("own_names").toLowerCase().split(",");
  return names.map((name) => name.trim()).filter(Boolean);
}

export function isOwnName(settings: Settings, player: string): boolean {
  return ownNames(settings).some((name) => player.toLowerCase().includes(name));
}
