import { draftIn } from "../../../app/editor/editor.ts";
import { EditorScreen } from "../../../tui/tetris/editor.ts";
import { openServices, requireTerminal } from "../../services.ts";
import { runFullScreen } from "../../terminal/full-screen.ts";
import { UsageError } from "../../usage.ts";

export async function edit(fumen: string | undefined, { page }: { page?: number }): Promise<void> {
  if (page !== undefined && fumen === undefined) throw new UsageError("--page needs a fumen");
  const draft = fumen === undefined ? { rows: [], queue: "" } : draftIn(fumen, page);
  requireTerminal("the editor");
  return runFullScreen(await openServices(), (app) => new EditorScreen(app, draft));
}
