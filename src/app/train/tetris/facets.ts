// Where finesse goes wrong: by piece, and by the column of its leftmost block.
import type { Facet } from "../subject.ts";

export const FACETS: readonly Facet[] = [
  {
    name: "pieces",
    title: "Finesse by piece",
    items: Object.fromEntries([..."IOTLJSZ"].map((letter) => [`piece ${letter}`, letter])),
    mostWeak: 2,
  },
  {
    name: "columns",
    title: "Finesse by left column",
    items: Object.fromEntries(Array.from({ length: 10 }, (_, x) => [`column ${x + 1}`, `${x + 1}`])),
    mostWeak: 3,
  },
];
