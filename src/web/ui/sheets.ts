// The style sheets that only some pages need. Each stays once it is loaded, and they may come in any order.

/** The files in styles/sheets. */
type Sheet = "mines" | "tetris" | "train" | "daily" | "openers" | "editor" | "room";

declare const SHEET_FILES: Record<Sheet, string>;

const loads = new Map<Sheet, Promise<unknown>>();

/** A sheet that could not be fetched is asked for again by the next page that needs it. */
function load(sheet: Sheet): Promise<unknown> {
  const loading =
    loads.get(sheet) ??
    new Promise((resolve, reject) => {
      const link = document.createElement("link");
      link.rel = "stylesheet";
      link.href = SHEET_FILES[sheet];
      link.onload = resolve;
      link.onerror = () => {
        link.remove();
        loads.delete(sheet);
        reject(new Error(`the style sheet ${sheet} could not be fetched`));
      };
      document.head.append(link);
    });
  loads.set(sheet, loading);
  return loading;
}

/** Gives a page's code once its sheets are in force. They are all fetched at the same time. */
export async function styled<Code>(code: Promise<Code>, ...sheets: Sheet[]): Promise<Code> {
  const [loaded] = await Promise.all([code, ...sheets.map(load)]);
  return loaded;
}
