// Being in a room from the command line: on the full screen, or for one match with none.
import { setTimeout as sleep } from "node:timers/promises";
import { qrCode } from "../../../app/room/qr.ts";
import { type Arrival, RoomPlay } from "../../../app/room/room.ts";
import type { RoomScene } from "../../../app/room/scenes.ts";
import type { Services } from "../../../app/services.ts";
import { wordNotice } from "../../../app/words/notices.ts";
import { wordParting } from "../../../app/words/room.ts";
import { InputError } from "../../../core/errors.ts";
import { rankingOf } from "../../../net/match/ranking.ts";
import { qrText } from "../../../tui/room/qr.ts";
import { closeOnEnding, end } from "../../endings.ts";
import { print, printJson } from "../../output.ts";
import { network } from "../../rooms/network.ts";
import { missingTerminal } from "../../services.ts";
import { recordingText } from "../records/replay.ts";

/** A server of our own outlasts the match by this much, for those who have yet to hear of its end. */
const LINGER_MS = 5000;
const GLANCE_MS = 100;

async function reach(room: RoomPlay, test: (scene: RoomScene) => unknown): Promise<RoomScene> {
  const scene = await room.until((next) => Boolean(test(next) || next.parting));
  if (!test(scene) && scene.parting) throw new InputError(wordParting(scene.parting, room.invitation.base));
  return scene;
}

/** For as long as anybody else is here, and longer for one whose seat is held. */
async function linger(room: RoomPlay): Promise<void> {
  for (let left = LINGER_MS; left > 0 && (room.scene.lobby?.members.length ?? 0) > 1; left -= GLANCE_MS) {
    if (room.scene.lobby?.members.some(({ held }) => held !== undefined)) left = LINGER_MS;
    await sleep(GLANCE_MS);
  }
}

async function playUnseen(room: RoomPlay, { charter }: Arrival, json: boolean | undefined): Promise<void> {
  const { link } = room.scene;
  if (charter) await (json ? printJson({ link }) : print(`${link}\n${qrText(qrCode(link))}`));
  room.subscribe((news) => {
    if (news.type === "notice" && news.notice.type === "noBoard") end({ code: 1, message: wordNotice(news.notice) });
  });
  const { last } = await reach(room, ({ last }) => last?.playthrough.state.isClosed);
  if (last) await (json ? printJson({ ranking: rankingOf(last.playthrough.state) }) : print(recordingText(last)));
}

/** The screen comes up only once the room has answered, so that a bad link leaves its message on the terminal. */
export async function attend(services: Services, arrival: Arrival, json: boolean | undefined): Promise<void> {
  const isShown = !json && !missingTerminal();
  const room = new RoomPlay(services, network.dial, { ...arrival, playsOnce: !isShown });
  await reach(room, ({ lobby }) => lobby);
  if (isShown) {
    const { RoomScreen } = await import("../../../tui/room/screen.ts");
    const { runFullScreen } = await import("../../terminal/full-screen.ts");
    return runFullScreen(services, (app) => new RoomScreen(app, room));
  }
  closeOnEnding(async () => {
    await room.close();
    await services.archive.settled();
  });
  await playUnseen(room, arrival, json);
  if (arrival.server) await linger(room);
  return end({ code: 0 });
}
