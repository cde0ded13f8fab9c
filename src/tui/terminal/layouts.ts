// Which key of the key map a key of another keyboard layout stands for.

const LAST_LATIN = 0x24f;

/** The punctuation that Greek and Hebrew have in a letter's place, before that letter. */
const DISPLACED = [";q", "/q", "'w"];

/** The letters on the C and Z keys of the common Cyrillic, Greek, Hebrew, Arabic, Thai and Korean layouts. */
const CONTROL_LETTERS = { c: "сцъψבؤزแㅊ", z: "язюζזئظผㅋ" };

/** Whether a key's name is a letter of another alphabet, for which there is no default command. */
export function isForeignLetter(name: string): boolean {
  const point = name.codePointAt(0) ?? 0;
  return point > LAST_LATIN && /^[\p{L}\p{M}]$/u.test(name);
}

/** Latin layouts go by their letters. Others go by `place`, the key that a US keyboard has there, if that is known. */
export function latinKey(character: string, place: string | undefined): string {
  if (!place) return character;
  return (character.codePointAt(0) ?? 0) > LAST_LATIN || DISPLACED.includes(character + place) ? place : character;
}

/** Ctrl-C and Ctrl-Z have to work even where a terminal does not say where a key is. */
export function controlLetter(character: string): string | undefined {
  return Object.entries(CONTROL_LETTERS).find(([, letters]) => letters.includes(character))?.[0];
}
