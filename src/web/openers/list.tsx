// The openers that there are to learn, and the form that adds one.
import { useState } from "preact/hooks";
import { STEPS } from "../../app/openers/fading.ts";
import { type ListedOpener, OpenerList } from "../../app/openers/list.ts";
import { ADDING, aboutOpener, openerTitle, SIDE_CHOICES, wordProspect, wordStep } from "../../app/words/openers.ts";
import { capitalise } from "../../core/text.ts";
import { type App, useApp } from "../app.ts";
import { useController } from "../game/driver.ts";
import { addressWith } from "../game/start.ts";
import { wordError } from "../pages/problem.tsx";
import type { Page, Visit } from "../router.ts";
import { Diagram } from "../tetris/diagram.tsx";
import { Button } from "../ui/button.tsx";
import { Layout } from "../ui/layout.tsx";

const TITLE = "Openers";

function Card({ list, listed }: { list: OpenerList; listed: ListedOpener }) {
  const app = useApp();
  const [isAsking, setAsking] = useState(false);
  const { name, step, isOwn, rows } = listed;
  const remove = () => (isAsking ? app.attempt(() => list.remove(name)) : setAsking(true));
  const href = `#/${addressWith("tetris/opener", { opener: name, side: list.scene.side })}`;
  return (
    <li class="card">
      <h2>{openerTitle(name)}</h2>
      <Diagram rows={rows} leastRows={7} />
      <p>{aboutOpener(listed)}</p>
      <p>
        <b class={step >= STEPS.learned ? "good" : undefined}>{capitalise(wordStep(step))}.</b>{" "}
        <span class="dim">{wordProspect(step)}</span>
      </p>
      <div class="row">
        <a class="button primary" href={href} aria-label={`Play ${openerTitle(name)}`}>
          Play
        </a>
        {isOwn && <Button label={isAsking ? "Remove for good" : "Remove"} onClick={remove} />}
      </div>
    </li>
  );
}

function AddForm({ list, fumen }: { list: OpenerList; fumen: string }) {
  const [complaint, setComplaint] = useState("");
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const given = new FormData(form);
    try {
      await list.add(String(given.get("name")), String(given.get("fumen")));
      for (const input of form.querySelectorAll("input")) input.value = "";
      setComplaint("");
    } catch (error) {
      setComplaint(wordError(error));
    }
  };
  return (
    <form class="card own-opener" onSubmit={submit}>
      <h2>Add your own</h2>
      <p class={complaint ? "bad" : "dim"} aria-live="polite">
        {complaint || ADDING}
      </p>
      <div class="row">
        <label>
          Name <input name="name" type="text" autocomplete="off" required />
        </label>
        <label>
          Fumen <input name="fumen" type="text" autocomplete="off" defaultValue={fumen} required />
        </label>
        <button type="submit" class="primary">
          Add
        </button>
      </div>
    </form>
  );
}

function Openers({ list, fumen }: { list: OpenerList; fumen: string }) {
  const send = useController(list);
  const form = <AddForm {...{ list, fumen }} />;
  return (
    <Layout title={TITLE}>
      {fumen && form}
      <fieldset class="choices sides">
        <legend>Side</legend>
        {SIDE_CHOICES.map(([side, label]) => (
          <label key={label}>
            <input type="radio" name="side" checked={side === list.scene.side} onChange={() => send({ side })} />
            {capitalise(label)}
          </label>
        ))}
      </fieldset>
      <ul class="gallery">
        {list.scene.openers.map((listed) => (
          <Card key={listed.name} {...{ list, listed }} />
        ))}
      </ul>
      {!fumen && form}
    </Layout>
  );
}

export async function openersPage(app: App, { query }: Visit): Promise<Page> {
  const list = await OpenerList.open(app);
  return { title: TITLE, view: () => <Openers list={list} fumen={query.get("fumen") ?? ""} /> };
}
