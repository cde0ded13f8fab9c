// Which addresses a server is known by, and whose pages it answers.
import { isIP } from "node:net";
import { networkInterfaces } from "node:os";

export const EVERYWHERE = "0.0.0.0";

export function isLoopback(host: string): boolean {
  return /^((::ffff:)?127(\.\d+){3}|::1|localhost)$/.test(host);
}

/** This machine's address on its network. Those of containers and tunnels are the last resort. */
export function networkAddress(): string | undefined {
  const found = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => ({ name, address })),
  );
  return (found.find(({ name }) => !/^(docker|br-|veth|virbr|vmnet|u?tun)/i.test(name)) ?? found[0])?.address;
}

/**
 * A browser says which site's page is connecting, and only the server's own may. Another site can point a name of its
 * own at this machine, so a server that is for this machine alone answers to no name but `localhost`.
 */
export function allowsOrigin(
  { origin, host }: { readonly origin?: string; readonly host?: string },
  { isPrivate, behind }: { readonly isPrivate: boolean; readonly behind?: string },
): boolean {
  if (origin === undefined || (behind && origin === new URL(behind).origin)) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  const isNamed = page.hostname !== "localhost" && !isIP(page.hostname.replace(/^\[|\]$/g, ""));
  return page.host === host && !(isPrivate && isNamed);
}
