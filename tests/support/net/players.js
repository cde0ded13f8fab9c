// The room's controller, in a simulated world.
import { startPilot } from "../../../src/app/room/pilot.ts";
import { RoomPlay } from "../../../src/app/room/room.ts";
import { FakeHost, fakeServices, newsOf } from "../host.js";
import { World } from "./world.js";

/** One whose servers have the real bots. */
export function worldWithBots(options) {
  const { work } = new FakeHost();
  const world = new World({
    ...options,
    seatBot: (server, game, level) => startPilot({ now: world.now, after: server.after, work }, game, level),
  });
  return world;
}

/** Puts a host on the world's clock, with a link of its own. */
export function connect(world, host) {
  const link = world.link();
  Object.assign(host, { now: world.now, after: world.after, network: async () => ({ dial: link.dial }) });
  return link;
}

/** The controller has its `services`, its `link` and the `news` that it has told. It is ticked as a view would. */
export async function enter(world, name, { terms, startsAt, store, settings, ...arrival } = {}) {
  const services = await fakeServices({ store, settings });
  const link = connect(world, services.host);
  const charter = terms && { terms, startsAt };
  const room = new RoomPlay(services, link.dial, { invitation: world.invitation, name, charter, ...arrival });
  const tick = () => {
    room.tick();
    world.after(50, tick);
  };
  tick();
  await world.until(() => room.scene.lobby);
  return Object.assign(room, { services, link, news: newsOf(room) });
}

export async function historyOf({ services }) {
  const entries = [];
  await services.archive.use((store) => store.history((entry) => entries.push(entry)));
  return entries;
}
