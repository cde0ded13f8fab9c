// The built-in openers. Each variant is a picture for each bag, in which X is what the bags before it have left.
import type { Opener, Part } from "./opener.ts";
import { partsIn } from "./picture.ts";
import { Stack } from "./stack.ts";
import { listed } from "./variants.ts";

type Picture = readonly string[];

/** Pictures that are written side by side. */
function pictures(text: string): Picture[] {
  const rows = text.trim().split(/\n\s*/);
  return rows[0].split(/ +/).map((_, at) => rows.map((row) => row.split(/ +/)[at]));
}

// Fonzie, flat top, castle top, and the one whose overhang is the S.
const TKI = pictures(`
  ..........  ..........  .........J  ..........
  .......J..  ...JJJ....  .........J  ...SZZ....
  L..ZZ.SJJJ  L..ZZJS...  L..ZZ.S.JJ  L..SSZZ...
  LTTTZZSSOO  LTTTZZSSOO  LTTTZZSSOO  LTTTSJJJOO
  LLTIIIISOO  LLTIIIISOO  LLTIIIISOO  LLTIIIIJOO`);

const DT_BASES = pictures(`
  ....T.....  ....T.....
  ...TTTI...  ...TTTI...
  ....SSIZZ.  ....ZJILS.
  OO.SSLIJZZ  OO.ZZJILSS
  OO.LLLIJJJ  OO.ZJJILLS`);

const DT_DOUBLES = pictures(`
  ..........  .....S....  ..........
  ..LL....SS  ..LL.SS...  ..LLS..Z..
  ...LZZ.SSI  ...LZZS..I  ...LSSZZ.I
  JJ.LXZZOOI  JJ.LXZZOOI  JJ.LXSZOOI
  J..XXXXOOI  J..XXXXOOI  J..XXXXOOI
  JTTTXXXXXI  JTTTXXXXXI  JTTTXXXXXI
  XXTXXXXXXX  XXTXXXXXXX  XXTXXXXXXX
  XX.XXXXXXX  XX.XXXXXXX  XX.XXXXXXX`);

const DT_TRIPLE = pictures(`
  XXTXXXXXXX
  XTTXXXXXXX
  XXTXXXXXXX`);

// The T waits in hold for the second bag's Z or S, and the pieces that come before that are stacked out of the way.
const MKO_BASE = pictures(`
  S.....Z..I
  SS...ZZ..I
  JS...ZLOOI
  JJJ.LLLOOI`);

const MKO_DOUBLES = pictures(`
  ..........  ..........  I.........  I.........  ..........  J.........
  ..........  ..........  I.........  IOO.......  ..........  JJJ.......
  ......IIII  ..........  I.........  IOO.......  ......IIII  LLL.......
  .....ZLLJJ  .....ZIIII  I....ZLLJJ  IS....LLJJ  .S....LLJJ  LS....IIII
  X...ZZXLJX  X...ZZXOOX  X...ZZXLJX  XSS...XLJX  XSS...XLJX  XSS...XOOX
  XX..ZXXLJX  XX..ZXXOOX  XX..ZXXLJX  XXS..XXLJX  XXS..XXLJX  XXS..XXOOX
  XXTTTXXXXX  XXTTTXXXXX  XXTTTXXXXX  XXTTTXXXXX  XXTTTXXXXX  XXTTTXXXXX
  XXXTXXXXXX  XXXTXXXXXX  XXXTXXXXXX  XXXTXXXXXX  XXXTXXXXXX  XXXTXXXXXX`);

// With the I in hold, which clears most often, and then with it in a box of four by four.
const PCO = pictures(`
  LLL.....SS  JJJ.....SS  LLLI....SS  JJJI....SS  ILLL....SS  IJJJ....SS  LOOJ....SS  IIII....SS
  LOO....SST  OOJ....SST  LOOI...SST  OOJI...SST  ILOO...SST  IOOJ...SST  LOOJ...SST  LOOJ...SST
  JOO...ZZTT  OOL...ZZTT  JOOI..ZZTT  OOLI..ZZTT  IJOO..ZZTT  IOOL..ZZTT  LLJJ..ZZTT  LOOJ..ZZTT
  JJJ....ZZT  LLL....ZZT  JJJI...ZZT  LLLI...ZZT  IJJJ...ZZT  ILLL...ZZT  IIII...ZZT  LLJJ...ZZT`);

interface Entry {
  readonly ending: Opener["ending"];
  /** For each bag, its pictures. Any of one bag's can follow any of the last's. */
  readonly bags: readonly (readonly Picture[])[];
}

const BOOK = {
  tki: { ending: "spin", bags: [TKI] },
  "dt-cannon": { ending: "spin", bags: [DT_BASES, DT_DOUBLES, DT_TRIPLE] },
  mko: { ending: "spin", bags: [MKO_BASE, MKO_DOUBLES] },
  pco: { ending: "perfect", bags: [PCO] },
} satisfies Record<string, Entry>;

export type BookName = keyof typeof BOOK;
export const BOOK_NAMES = Object.keys(BOOK) as BookName[];

export function bookOpener(name: BookName): Opener {
  const { ending, bags }: Entry = BOOK[name];
  let shapes: Part[][] = [[]];
  for (const [bag, choices] of bags.entries()) {
    shapes = shapes.flatMap((parts) =>
      choices.map((rows) => [...parts, ...(partsIn(rows, Stack.of([]).with(...parts), bag) as Part[])]),
    );
  }
  return { name, rows: [], ...listed(shapes), ending };
}
