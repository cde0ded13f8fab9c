// A match as it is played or watched in its room.
import { useState } from "preact/hooks";
import type { RoomInput, RoomPlay } from "../../app/room/room.ts";
import { boardScene, type MatchScene } from "../../app/room/scenes.ts";
import { contextOf } from "../../app/settings/bindings.ts";
import { wordTerms } from "../../app/words/match.ts";
import { wordRules } from "../../app/words/room.ts";
import { useApp } from "../app.ts";
import type { Send } from "../game/driver.ts";
import { useFrame } from "../game/frame.tsx";
import { focusPage } from "../input/focus.ts";
import { GAMEPAD_NOTE } from "../input/gamepad.ts";
import { moveFor, PlayedStage, POINTER_NOTES } from "../mines/played-stage.tsx";
import { Viewpoint } from "../mines/viewpoint.ts";
import { Controls } from "../tetris/controls.tsx";
import { CommandButton } from "../ui/button.tsx";
import { useEvent } from "../ui/hooks.ts";
import { ChatForm } from "./chat.tsx";
import { MatchStage } from "./stage.tsx";

interface LiveProps {
  readonly room: RoomPlay;
  readonly scene: MatchScene;
  readonly send: Send<RoomInput>;
}

export function LiveMatch({ room, scene, send }: LiveProps) {
  const app = useApp();
  const { terms } = scene.state.setup;
  const [view] = useState(() => new Viewpoint());
  const [isChatting, setChatting] = useState(false);
  const chat = (isOn: boolean) => {
    send("away");
    setChatting(isOn);
    if (!isOn) focusPage();
  };
  const frame = useFrame({
    contexts: () => ["room", terms.game],
    offers: (command) => room.offers(command),
    notes: [wordRules(terms), ...(terms.game === "mines" ? POINTER_NOTES : [GAMEPAD_NOTE])],
    onCover: () => send("away"),
    leave() {
      if (!room.confirms("app.quit")) return;
      room.close();
      app.router.go("");
    },
    onKey(key, time) {
      const { command, phase } = key;
      const isRooms = command !== undefined && contextOf(command) === "room";
      const move = terms.game === "tetris" ? key : moveFor(key, view, boardScene(scene));
      if (!isRooms) return void (move && send(move, time));
      if (phase !== "press" || !room.offers(command)) return;
      if (command === "room.chat") chat(!isChatting);
      else send(command, time);
    },
  });
  useEvent("blur", () => send("away"));
  const canFollow = room.offers("room.follow");
  const tools = (
    <>
      {canFollow && (
        <CommandButton kind="tool" icon="right" command="room.follow" label="Next player" run={frame.run} />
      )}
      <CommandButton kind="tool" icon="chat" command="room.chat" isOn={isChatting} run={frame.run} />
      {room.offers("room.give_up") && <CommandButton kind="tool" icon="leave" command="room.give_up" run={frame.run} />}
    </>
  );
  const stage = (
    <MatchStage
      scene={scene}
      source={room}
      follow={canFollow ? (seat) => send({ type: "follow", seat }) : undefined}
      board={scene.hand && ((props) => <PlayedStage {...props} {...{ view, frame, send }} />)}
    />
  );
  return frame.render(
    wordTerms(terms),
    tools,
    <>
      {terms.game === "mines" ? (
        stage
      ) : (
        <Controls
          press={frame.press}
          offers={() => scene.seat !== undefined && !scene.state.seats[scene.seat].hasLeft}
          isLive={room.isLive}
        >
          {stage}
        </Controls>
      )}
      {isChatting && <ChatForm send={send} onDone={() => chat(false)} />}
    </>,
  );
}
