export type ColourDepth = "none" | "basic" | "indexed" | "true";

export interface Capabilities {
  readonly colours: ColourDepth;
  readonly unicode: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

const FORCED: Record<string, ColourDepth> = { 0: "none", false: "none", 1: "basic", 2: "indexed", 3: "true" };

/** Node's own guess is wrong for several modern terminals, so these few rules stand in for it. */
function colourDepth({ FORCE_COLOR = "", NO_COLOR, COLORTERM = "", TERM = "", WT_SESSION }: Environment): ColourDepth {
  if (Object.hasOwn(FORCED, FORCE_COLOR)) return FORCED[FORCE_COLOR];
  if (NO_COLOR || /^vt\d|-mono$/.test(TERM)) return "none";
  if (/truecolor|24bit/.test(COLORTERM) || /kitty|alacritty|foot|ghostty|wezterm|direct/.test(TERM)) return "true";
  if (WT_SESSION) return "true";
  return TERM.includes("256") ? "indexed" : "basic";
}

export function detectCapabilities(environment: Environment): Capabilities {
  const { LC_ALL, LC_CTYPE, LANG, WT_SESSION } = environment;
  const locale = LC_ALL || LC_CTYPE || LANG;
  return { colours: colourDepth(environment), unicode: locale ? /utf-?8/i.test(locale) : Boolean(WT_SESSION) };
}
