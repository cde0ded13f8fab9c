// A room between matches.
import { useMemo } from "preact/hooks";
import { termRows } from "../../app/room/choices.ts";
import type { FiledMatch } from "../../app/room/filing.ts";
import { qrCode } from "../../app/room/qr.ts";
import type { RoomInput } from "../../app/room/room.ts";
import { endOf, type LobbyScene, type RoomScene } from "../../app/room/scenes.ts";
import { wordTerms } from "../../app/words/match.ts";
import { OFFLINE, wordMember, wordReach, wordRules, wordWait } from "../../app/words/room.ts";
import { plural } from "../../core/text.ts";
import { ROOM_LIMITS } from "../../net/limits.ts";
import { useApp } from "../app.ts";
import type { Send } from "../game/driver.ts";
import { useKeys } from "../input/keys.ts";
import { Button } from "../ui/button.tsx";
import { copyText } from "../ui/clipboard.ts";
import { Layout } from "../ui/layout.tsx";
import { Chat } from "./chat.tsx";
import { Results } from "./results.tsx";

interface LobbyProps {
  readonly scene: RoomScene;
  readonly lobby: LobbyScene;
  readonly send: Send<RoomInput>;
}

function QrCode({ text }: { text: string }) {
  const code = useMemo(() => qrCode(text), [text]);
  const path = code.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${code.length} ${code.length}`} role="img" aria-label="The link as a QR code">
      <path d={path} />
    </svg>
  );
}

function Invite({ scene: { link, reach } }: Pick<LobbyProps, "scene">) {
  const app = useApp();
  const copy = async () => app.notify((await copyText(link)) ? "The link is copied." : "Select the link, and copy it.");
  return (
    <section class="card" aria-labelledby="invite">
      <h2 id="invite">Invite</h2>
      <div class="invite">
        <QrCode text={link} />
        <div>
          <p class="link">{link}</p>
          <Button icon="share" label="Copy the link" onClick={copy} />
        </div>
      </div>
      <p class="dim">
        {wordReach(reach) ?? "Anybody who has this link can play or watch, in a browser or a terminal."}
      </p>
    </section>
  );
}

function Players({ scene, lobby, send }: LobbyProps) {
  const { members, me, owner } = lobby;
  return (
    <section class="card" aria-labelledby="players">
      <h2 id="players">Players</h2>
      <ul class="members">
        {members.map((member) => (
          <li key={member.id}>
            <b>{member.name}</b>
            <span class="dim">
              {[
                member.id === me.id && "you",
                member.id === owner?.id && "host",
                member.wins > 0 && plural(member.wins, "win"),
              ]
                .filter(Boolean)
                .join(", ")}
            </span>
            <span class={member.held !== undefined ? "proud" : member.isReady ? "good" : "dim"}>
              {wordMember(member)}
            </span>
          </li>
        ))}
      </ul>
      <p class="proud" role="status">
        {scene.isOffline ? OFFLINE : wordWait(lobby)}
      </p>
      <div class="row">
        {!me.watches && (
          <Button
            kind={me.isReady ? undefined : "primary"}
            label={me.isReady ? "Not ready" : scene.last ? "Rematch" : "Ready"}
            onClick={() => send("room.ready")}
          />
        )}
        <Button label={me.watches ? "Play" : "Only watch"} onClick={() => send("switch")} />
        {lobby.canStart && <Button label="Start with those who are ready" onClick={() => send("start")} />}
      </div>
      <div class="field">
        <label for="name">Your name</label>
        <input
          key={me.name}
          id="name"
          type="text"
          defaultValue={me.name}
          maxLength={ROOM_LIMITS.nameLength}
          onChange={({ currentTarget }) => send({ type: "rename", text: currentTarget.value })}
        />
      </div>
    </section>
  );
}

function Choices({ lobby: { terms, me, owner }, send }: Omit<LobbyProps, "scene">) {
  return (
    <section class="card" aria-labelledby="terms">
      <h2 id="terms">The match</h2>
      <p class="dim">{wordRules(terms)}</p>
      {termRows(terms).map(({ label, values, chosen }, row) => (
        <div key={label} class="field">
          <label for={`term-${row}`}>{label}</label>
          <select
            id={`term-${row}`}
            value={chosen}
            disabled={me.id !== owner?.id}
            onChange={({ currentTarget }) => send({ type: "terms", terms: values[currentTarget.selectedIndex].terms })}
          >
            {values.map(({ text }, at) => (
              <option key={text} value={at}>
                {text}
              </option>
            ))}
          </select>
        </div>
      ))}
    </section>
  );
}

/** Its links open another tab, since leaving this page would leave the room. */
export function LastMatch({ last }: { last: FiledMatch }) {
  return (
    <section class="card" aria-labelledby="last">
      <h2 id="last">The last match</h2>
      <Results scene={endOf(last)} />
      <div class="row">
        <a class="button" href={`#/review/${last.id}`} target="_blank" rel="noopener">
          Review
        </a>
        <a class="button" href={`#/replay/${last.id}`} target="_blank" rel="noopener">
          Watch
        </a>
      </div>
    </section>
  );
}

export function Lobby({ scene, lobby, send }: LobbyProps) {
  useKeys(
    () => ["room"],
    ({ command, phase }) => {
      if (command === "room.ready" && phase === "press") send(command);
      if (command === "room.chat") document.querySelector<HTMLElement>(".chat-form input")?.focus();
    },
  );
  return (
    <Layout title={wordTerms(lobby.terms)} isApart>
      <div class={lobby.members.length > 1 ? "columns lobby" : "columns lobby alone"}>
        <div>
          <Players {...{ scene, lobby, send }} />
          {scene.last && <LastMatch last={scene.last} />}
          <Chat chat={lobby.chat} send={send} />
        </div>
        <div>
          <Invite scene={scene} />
          <Choices {...{ lobby, send }} />
        </div>
      </div>
    </Layout>
  );
}
