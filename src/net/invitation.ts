// A link to a room: `ADDRESS#/room/VERSION.CODE`. docs/formats.md has the format.
import { InputError } from "../core/errors.ts";
import { quote } from "../core/text.ts";
import { refuseNewer } from "../core/versions.ts";

const VERSION = 1;
/** Crockford's, which leaves out the letters that look like digits. */
const DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
const CODE_LENGTH = 16;

export interface Invitation {
  /** The address of the server's browser app. */
  readonly base: string;
  readonly code: string;
}

/** Five unguessable bits in each character. */
export function secret(length: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => DIGITS[byte % DIGITS.length]).join("");
}

export const newToken = (): string => secret(26);

/** The client makes the code, so that a proxy can send even the first connection to the room's own process. */
export function newInvitation(base: string): Invitation {
  return { base, code: secret(CODE_LENGTH) };
}

export function isCode(text: string): boolean {
  return text.length === CODE_LENGTH && [...text].every((digit) => DIGITS.includes(digit));
}

export function routeOf({ code }: Invitation): string {
  return `room/${VERSION}.${code}`;
}

export function formatInvitation(invitation: Invitation): string {
  return `${invitation.base}#/${routeOf(invitation)}`;
}

export function socketAddress({ base, code }: Invitation): string {
  return `${base.replace("http", "ws")}rooms/${code}`;
}

/** Whether only this machine can reach an address. */
export function isLocal(base: string): boolean {
  return /^https?:\/\/(127(\.\d+){3}|localhost|\[::1\])[:/]/.test(base);
}

/** A server's address as it is typed, with or without its `http://` and its last slash. */
export function parseAddress(text: string): string {
  const whole = text.includes("://") ? text.trim() : `http://${text.trim()}`;
  if (!/^https?:/i.test(whole) || !URL.canParse(whole))
    throw new InputError(`${quote(text)} is not the address of a server, such as http://192.168.1.5:6463/`);
  const { origin, pathname } = new URL(whole);
  return `${origin}${pathname.replace(/\/(index\.html)?$/, "")}/`;
}

export function hasInvitation(text: string): boolean {
  return /#\/room\/\d/i.test(text);
}

/** The first link in a text, whatever is around it. */
export function parseInvitation(text: string): Invitation {
  const [, address, version, typed] = /([^\s<("'#]{1,500})#\/room\/(\d{1,9})\.(\w*)/i.exec(text.slice(0, 2000)) ?? [];
  if (!address) throw new InputError(`${quote(text)} is not a link to a room, which ends like #/room/1.CODE`);
  refuseNewer("link", Number(version), VERSION);
  const code = typed.toLowerCase().replace(/[il]/g, "1").replaceAll("o", "0");
  if (!isCode(code)) throw new InputError("this link is cut off or mistyped. Ask for it again");
  return { base: parseAddress(address), code };
}
