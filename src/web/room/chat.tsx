import { useLayoutEffect, useRef } from "preact/hooks";
import type { RoomInput } from "../../app/room/room.ts";
import type { LobbyScene } from "../../app/room/scenes.ts";
import { ROOM_LIMITS } from "../../net/limits.ts";
import type { Send } from "../game/driver.ts";

/** With `onDone` it takes the keys, and gives them back when a line is sent or Esc is pressed. */
export function ChatForm({ send, onDone }: { send: Send<RoomInput>; onDone?(): void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (onDone && field.current?.focus()), []);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    send({ type: "chat", text: field.current?.value ?? "" });
    field.current?.form?.reset();
    onDone?.();
  };
  return (
    <form class="row chat-form" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        aria-label="A line of chat"
        placeholder="Say something"
        autocomplete="off"
        maxLength={ROOM_LIMITS.chatLength}
        onKeyDown={({ key }) => key === "Escape" && onDone?.()}
      />
      <button type="submit">Send</button>
    </form>
  );
}

export function Chat({ chat, send }: { chat: LobbyScene["chat"]; send: Send<RoomInput> }) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [chat]);
  return (
    <section class="card" aria-labelledby="chat">
      <h2 id="chat">Chat</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard has to be able to do */}
      <div ref={log} class="chat" role="log" aria-label="Chat" tabIndex={0}>
        {chat.map(({ name, text }, at) => (
          <p key={at}>
            <b>
              <bdi>{name}</bdi>
            </b>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <ChatForm send={send} />
    </section>
  );
}
