const HEAD = 65_536;
const OWN_FIELD = /"(?:gamemode|gametype|endcontext|leaderboard|subframe)"\s*:/;

/** Whether a text is meant for a replay of TETR.IO, by its content or else by its name. */
export function isTetrioFile(text: string, name = ""): boolean {
  const start = text.slice(0, HEAD).trimStart();
  return (start.startsWith("{") && OWN_FIELD.test(start)) || /\.ttrm?$/i.test(name);
}
