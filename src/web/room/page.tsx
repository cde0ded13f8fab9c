import { usualTerms } from "../../app/room/choices.ts";
import { type Arrival, RoomPlay } from "../../app/room/room.ts";
import type { RoomScene } from "../../app/room/scenes.ts";
import { choice } from "../../app/settings/kinds.ts";
import { wordNotice } from "../../app/words/notices.ts";
import { wordParting } from "../../app/words/room.ts";
import { capitalise } from "../../core/text.ts";
import { newInvitation, parseInvitation, routeOf } from "../../net/invitation.ts";
import { type App, useApp } from "../app.ts";
import { useController } from "../game/driver.ts";
import type { Page, Visit } from "../router.ts";
import { Button } from "../ui/button.tsx";
import { useEvent, useNews } from "../ui/hooks.ts";
import { Layout } from "../ui/layout.tsx";
import { LastMatch, Lobby } from "./lobby.tsx";
import { LiveMatch } from "./match.tsx";
import { keepTicket, ticketFor } from "./ticket.ts";
import { ownAddress } from "./way-in.ts";

const TITLE = "Play with friends";

function Outside({ scene: { parting, last }, base }: { scene: RoomScene; base: string }) {
  const { router } = useApp();
  const canReturn = parting && !["noRoom", "idle", "closed", "unreachable"].includes(parting.type);
  return (
    <Layout title={TITLE}>
      <section class="card notice">
        {parting ? <p role="alert">{capitalise(wordParting(parting, base))}.</p> : <p role="status">Connecting…</p>}
        {parting?.type === "unreachable" && (
          <p class="dim">Rooms need a server that runs “minofield serve” or “minofield host”.</p>
        )}
        {parting && (
          <div class="row">
            <a class="button primary" href="#/">
              All games
            </a>
            {canReturn && <Button label="Join again" onClick={() => router.reload()} />}
          </div>
        )}
      </section>
      {last && <LastMatch last={last} />}
    </Layout>
  );
}

function RoomView({ room }: { room: RoomPlay }) {
  const app = useApp();
  const send = useController(room, "away");
  const keep = () => keepTicket(room.invitation.code, room.ticket);
  useEvent("pagehide", keep);
  // A phone may drop a hidden tab with no other warning.
  useEvent("visibilitychange", keep);
  useNews(room, (news) => {
    if (news.type !== "notice") return;
    // A finger has pressed a button, and no key.
    app.notify(app.look.isTouch ? wordNotice(news.notice) : news.notice);
  });
  const { scene } = room;
  if (scene.match) return <LiveMatch {...{ room, send }} scene={scene.match} />;
  if (scene.lobby && !scene.parting) return <Lobby {...{ scene, send }} lobby={scene.lobby} />;
  return <Outside scene={scene} base={room.invitation.base} />;
}

/** `#/host/GAME` opens a room, and takes on its address. */
function arrivalBy(app: App, { route, rest, query }: Visit): Arrival {
  if (route === "room") {
    const invitation = parseInvitation(`${ownAddress()}#/room/${rest}`);
    return { invitation, ticket: ticketFor(invitation.code), watches: query.has("watch") };
  }
  const terms = usualTerms(app.settings, { game: choice(["tetris", "mines"] as const).parse(rest) });
  const invitation = newInvitation(ownAddress());
  app.router.remember(undefined, routeOf(invitation));
  return { invitation, charter: { terms } };
}

export async function roomRoute(app: App, visit: Visit): Promise<Page> {
  const { dial } = await app.host.network();
  const room = new RoomPlay(app, dial, arrivalBy(app, visit));
  keepTicket(room.invitation.code, room.ticket);
  const close = () => {
    keepTicket(room.invitation.code, room.ticket);
    // Back is an easy slip, above all on a phone, so it is taken as a link that has dropped.
    if (room.hasStake) room.hangUp();
    else room.close();
  };
  return { title: TITLE, view: () => <RoomView room={room} />, close };
}
