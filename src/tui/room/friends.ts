import { type GameChoice, usualTerms } from "../../app/room/choices.ts";
import { type Arrival, RoomPlay } from "../../app/room/room.ts";
import { newInvitation, parseInvitation } from "../../net/invitation.ts";
import type { App, Screen } from "../screen.ts";
import { ListScreen } from "../screens/list-screen.ts";
import { PromptScreen } from "../screens/prompt.ts";
import { styledLines } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { RoomScreen } from "./screen.ts";

const HOSTING = "The room runs on this machine, and gives you a link to send. You choose the game and the bots there.";

/** The ways into a room. */
export function friendsScreen(app: App): Screen {
  const enter = async (arrival: Arrival) =>
    new RoomScreen(app, new RoomPlay(app, (await app.host.network()).dial, arrival));
  const host = (choice: GameChoice) =>
    app.open(async () => {
      const server = await (await app.host.network()).serve?.();
      const charter = { terms: usualTerms(app.settings, choice) };
      return server && enter({ invitation: newInvitation(server.address), charter, server });
    });
  const join = (watches: boolean) =>
    app.push(
      new PromptScreen(app, "Paste the room's link", parseInvitation, (invitation) =>
        app.open(() => enter({ invitation, watches })),
      ),
    );
  const rows = [
    { label: "Host Tetris", about: HOSTING, choose: () => host({ game: "tetris" }) },
    { label: "Host Minesweeper", about: HOSTING, choose: () => host({ game: "mines" }) },
    { label: "Join a room", about: "With the link that a friend has sent.", choose: () => join(false) },
    { label: "Watch a room", about: "You can come at any time, even in mid-match.", choose: () => join(true) },
  ];
  return new ListScreen(app, {
    title: "Play with friends",
    prompts: ["menu.choose"],
    detailRows: 2,
    length: () => rows.length,
    row: (index) => [[rows[index].label]],
    details: (index, width) => styledLines(rows[index].about, width, Ink.dim),
    perform: (command, index) => command === "menu.choose" && rows[index].choose(),
  });
}
