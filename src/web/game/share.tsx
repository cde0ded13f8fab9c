import { useEffect, useRef, useState } from "preact/hooks";
import { formatLink, type Purpose, type Shared } from "../../app/files/link.ts";
import { purposesOf, share, sharePosition } from "../../app/files/share.ts";
import type { Recording } from "../../app/games/kind.ts";
import { noteSeen } from "../../app/store/seen.ts";
import type { Moment } from "../../core/record/playthrough.ts";
import { capitalise, grouped } from "../../core/text.ts";
import type { Position } from "../../mines/position.ts";
import { useApp } from "../app.ts";
import { wordError } from "../pages/problem.tsx";
import { Button } from "../ui/button.tsx";
import { copyText } from "../ui/clipboard.ts";
import { Dialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { OptionField } from "../ui/option-field.tsx";

/** A game, at a moment if not at its last; or a position alone. */
export type Sharing =
  | {
      readonly recording: Recording;
      readonly moment?: Moment<unknown> /** For a game in play that could still set a record. */;
      readonly noteShown?: () => void;
    }
  | { readonly position: Position };

const ABOUT: Record<Purpose, string> = {
  replay: "The whole game, to watch and review.",
  position: "This moment alone, for somebody to think about.",
  challenge: "The same board or pieces, against this game's ghost and result.",
};
/** Some chats cut a message off here. */
const CHAT_LENGTH = 2000;
const IS_LOCAL = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);

function useLink(shared: () => Shared, from: readonly unknown[]): { link?: string; problem?: string } {
  const [made, setMade] = useState({});
  useEffect(() => {
    let isWanted = true;
    const make = async () => ({ link: await formatLink(location.href, shared()) });
    setMade({});
    make()
      .catch((error) => ({ problem: wordError(error) }))
      .then((result) => isWanted && setMade(result));
    return () => {
      isWanted = false;
    };
  }, [...from]);
  return made;
}

function Link({ sharing }: { sharing: Sharing }) {
  const { settings } = useApp();
  const field = useRef<HTMLInputElement>(null);
  const purposes = "position" in sharing ? (["position"] as const) : purposesOf(sharing.recording);
  const [purpose, setPurpose] = useState<Purpose>(purposes[0]);
  const [copied, setCopied] = useState<string>();
  const name = settings.get("name");
  const game = "recording" in sharing ? sharing.recording : undefined;
  const shared = () =>
    "position" in sharing ? sharePosition(sharing.position) : share(sharing.recording, purpose, name, sharing.moment);
  const { link = "", problem } = useLink(shared, [purpose, name]);
  const copy = async () => {
    field.current?.select();
    if (await copyText(link)) setCopied(link);
  };
  const save = () => {
    const { text } = shared();
    download(text.startsWith("{") ? "minofield.replay" : "position.mine", [text]);
  };
  return (
    <>
      <fieldset class="choices">
        <legend class="unseen">What the link opens</legend>
        {purposes.map((option) => (
          <label key={option}>
            <input type="radio" name="purpose" checked={option === purpose} onChange={() => setPurpose(option)} />
            <span>
              <b>{capitalise(option)}</b> <span class="dim">{ABOUT[option]}</span>
            </span>
          </label>
        ))}
      </fieldset>

      <input ref={field} class="link" readOnly aria-label="Link" value={link} onFocus={() => field.current?.select()} />
      <div class="row">
        <Button
          kind="primary"
          icon={copied === link ? "check" : undefined}
          label={copied === link ? "Copied" : "Copy link"}
          isDisabled={!link}
          onClick={copy}
        />
        {"share" in navigator && (
          <Button
            icon="share"
            label="Send"
            isDisabled={!link}
            onClick={() => navigator.share({ url: link }).catch(() => {})}
          />
        )}
        {purpose !== "challenge" && <Button icon="download" label="Save as a file" onClick={save} />}
      </div>
      <p class={problem ? "bad" : "dim"} role="status">
        {problem ?? "All of it is in the link, and nothing is uploaded."}
        {link.length > CHAT_LENGTH && ` It has ${grouped(link.length)} characters, which is too long for some chats.`}
        {IS_LOCAL && " It leads to this machine, so a friend has to paste it into their own Minofield."}
        {purpose === "replay" && game?.trail && " The pointer's path is left out; the original file has it."}
      </p>
      {purpose !== "position" && !game?.player && <OptionField name="name" />}
    </>
  );
}

export function Share({ onClose, ...sharing }: Sharing & { onClose(): void }) {
  const app = useApp();
  const game = "recording" in sharing ? sharing : undefined;
  const [isAgreed, setAgreed] = useState(!game?.noteShown);
  // A link can be opened beside the game, where the solver sees it and the mines are no secret.
  useEffect(() => {
    if (!isAgreed || !game) return;
    game.noteShown?.();
    noteSeen(app, game.recording, "board");
  }, [isAgreed]);
  return (
    <Dialog title="Share" onClose={onClose}>
      {isAgreed ? (
        <Link sharing={sharing} />
      ) : (
        <>
          <p>This game is unfinished. With a link to it, it becomes practice, and sets no record.</p>
          <Button kind="primary" label="Make a link" onClick={() => setAgreed(true)} />
        </>
      )}
    </Dialog>
  );
}
