import { useApp } from "../app.ts";
import { Picker } from "./files.tsx";

export function ImportCard() {
  const app = useApp();
  const onPick = (files: File[]) => app.importGames(files);
  return (
    <section class="card">
      <h2>Games from other programs</h2>
      <p class="dim">
        Bring in AVF, EVF, RMV, MVF, RAWVF, TETR.IO and Minofield replays with their dates and names, here or by
        dropping a folder on any page. They never take a record, and importing twice adds nothing.
      </p>
      <div class="row">
        <Picker label="Import games" picks="files" onPick={onPick} />
        <Picker label="Import a folder" picks="folder" onPick={onPick} />
      </div>
    </section>
  );
}
