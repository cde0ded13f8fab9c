// The lettering of the retro style.
import { useMemo } from "preact/hooks";

const SIGNS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ:.,%/-";

/** For each sign, its rows from the top, each as five bits in base 32. */
const GLYPHS = (
  "ehjlphe 4c4444e eh168gv u11e11u 26aiv22 vgu11he 68guhhe v124888 ehhehhe ehhf12c " +
  "4ahhvhh uhhuhhu ehggghe sihhhis vgguggv vgguggg ehgnhhf hhhvhhh e44444e 1111hhe hikokih ggggggv hrllhhh " +
  "hpljhhh ehhhhhe uhhuggg ehhhlid uhhukih fgge11u v444444 hhhhhhe hhhhaa4 hhhllrh hha4ahh hha4444 v1248gv " +
  "0cc0cc0 00000cc 0000c48 pp248jj 11248gg 000v000"
).split(" ");
const [PITCH, HEIGHT] = [6, 7];

function pathOf(sign: string, left: number): string {
  const rows = [...(GLYPHS[SIGNS.indexOf(sign)] ?? "")].map((digit) => Number.parseInt(digit, 32));
  const dots = (bits: number, y: number) =>
    [0, 1, 2, 3, 4].map((x) => (bits & (16 >> x) ? `M${left + x} ${y}h1.3v1h-1.3z` : ""));
  return rows.flatMap(dots).join("");
}

export function PixelText({ text }: { text: string }) {
  const signs = [...text.toUpperCase()];
  const width = PITCH * signs.length;
  const path = useMemo(() => signs.map((sign, at) => pathOf(sign, PITCH * at)).join(""), [text]);
  return (
    <svg
      class="pixel-text"
      viewBox={`0 0 ${width} ${HEIGHT}`}
      style={{ width: `${(0.8 * width) / HEIGHT}em` }}
      role="img"
      aria-label={text}
    >
      <path d={path} />
    </svg>
  );
}
