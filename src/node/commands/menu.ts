import { MenuScreen } from "../../tui/screens/menu.ts";
import { openServices, requireTerminal } from "../services.ts";
import { runFullScreen } from "../terminal/full-screen.ts";

export async function showMenu(): Promise<void> {
  requireTerminal("the menu", ' "minofield mines --plain" plays without one, and "minofield --help" lists the rest.');
  return runFullScreen(await openServices(), MenuScreen.open);
}
