import type { JSX } from "preact";
import { quick } from "../../run.ts";
import { folder } from "../../state/folder.ts";
import { attempt } from "../../state/notices.ts";
import { DropZone } from "../../ui/drop-zone.tsx";
import { useLatest } from "../../ui/use-latest.ts";
import { Busy } from "./busy.tsx";
import { KeysEditor } from "./keys.tsx";
import { LayoutEditor } from "./layout.tsx";
import { dropped, labels, openDropped, openTemplate } from "./work.ts";
import "./import.css";

export function ImportPanel(): JSX.Element {
  if (labels.value) return <KeysEditor labels={labels.value} />;
  return dropped.value ? <LayoutEditor source={dropped.value} /> : <Start />;
}

function Start(): JSX.Element {
  const all = folder.value.templates;
  const templates = useLatest(true, () => quick.run("importedAmong", all), [all]).value.result ?? [];
  return (
    <div class="import-start">
      <h2>Dress your own figure</h2>
      <DropZone
        label="Drop an .aseprite file, a sheet, GIFs, frames or an atlas"
        accept=".aseprite,.ase,.png,.apng,.gif,.webp,.json"
        takesSeveral
        onFile={openDropped}
      >
        <span>A bare, animated figure, in one file or several. Or click to choose them.</span>
      </DropZone>
      <ol class="steps">
        <li>
          <strong>Check the layout</strong> Cells and facings are worked out from the pictures. Correct what
          is wrong.
        </li>
        <li>
          <strong>Paint a few keys</strong> Body parts are guessed. Correct a few frames, and the rest follow.
        </li>
        <li>
          <strong>Dress it</strong> Any recipe now fits every frame of your figure.
        </li>
      </ol>
      {templates.length > 0 && (
        <>
          <h3>Or paint more keys on</h3>
          <div class="row templates">
            {templates.map(({ name, path }) => (
              <button key={path} type="button" title={path} onClick={() => attempt(() => openTemplate(path))}>
                {name}
              </button>
            ))}
          </div>
        </>
      )}
      <div class="wait">
        <Busy />
      </div>
    </div>
  );
}
