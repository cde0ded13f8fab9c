import { formatInvitation, parseAddress, parseInvitation, routeOf } from "../../net/invitation.ts";
import type { App } from "../app.ts";

export const ownAddress = (): string => parseAddress(location.origin + location.pathname);

/** A page may connect only to its own server, so a room on another is entered through that one's page. */
export function follow(app: App, link: string, watches = false): void {
  const invitation = parseInvitation(link);
  const query = watches ? "?watch" : "";
  if (invitation.base === ownAddress()) app.router.go(routeOf(invitation) + query);
  else location.assign(formatInvitation(invitation) + query);
}
