import type { JSX } from "preact";
import { asCopy, BLANK_ANIMATION } from "../../../../animate/start.ts";
import type { PoseLibrary } from "../../jobs/animate-files.ts";
import { quick } from "../../run.ts";
import { ask } from "../../state/dialog.ts";
import { lookAtFolder } from "../../state/folder.ts";
import { attempt, tell } from "../../state/notices.ts";
import { recipe } from "../../state/recipe.ts";
import { saves } from "../../state/turns.ts";
import { FormButton } from "../../ui/form-button.tsx";
import {
  current,
  forget,
  isUnsaved,
  NAME_PATTERN,
  type OpenPose,
  open,
  openNewAnimation,
  ownNames,
  poses,
  setText,
  unsaved,
} from "./files.ts";
import { afterGestures, gestures } from "./posing.ts";
import { nameHome } from "./saving.ts";

/** Which animation is open, and what saving it will do. */
export function Chooser({ library }: { library: PoseLibrary }): JSX.Element {
  const pose = current.value;
  const bundled = library.bundled.filter((name) => !ownNames.value.includes(name));
  const changed = unsaved.value.filter(({ rig }) => rig === library.rig).map(({ name }) => name);
  const options = (label: string, names: readonly string[]): JSX.Element | false =>
    names.length > 0 && (
      <optgroup label={label}>
        {names.map((name) => (
          <option key={name} value={name}>
            {changed.includes(name) ? `${name} *` : name}
          </option>
        ))}
      </optgroup>
    );
  const lists = [options("Yours", ownNames.value), options("Bundled", bundled)];
  return (
    <>
      <div class="row">
        <select
          class="grow"
          aria-label="Animation"
          value={pose?.name}
          onChange={({ currentTarget: { value } }) => inTurn(() => open(value))}
        >
          {lists}
        </select>
        <FormButton
          label="New animation"
          title="A new animation"
          verb="Create"
          onSubmit={(form) =>
            inTurn(() => create(library, String(form.get("name")), String(form.get("start"))))
          }
        >
          <label class="field">
            Name
            <input
              name="name"
              required
              pattern={NAME_PATTERN}
              title="Letters, digits, _ and -"
              placeholder="salute"
              autocomplete="off"
            />
          </label>
          <label class="field">
            Start from
            <select name="start">
              <option value="">nothing: one frame at rest</option>
              {lists}
            </select>
          </label>
        </FormButton>
      </div>
      {pose && <SavingNotes pose={pose} library={library} />}
      {library.hasUnusedFiles && (
        <button
          type="button"
          onClick={() =>
            attempt(() => saves.take(() => nameHome(library.home, recipe.value.path)).then(lookAtFolder))
          }
        >
          Use the animations in {library.home.folder}/
        </button>
      )}
    </>
  );
}

/** The gestures so far belong to the animation that is being left. */
function inTurn(action: () => Promise<void>): Promise<void> {
  return attempt(() => gestures.take(action));
}

async function create(library: PoseLibrary, name: string, start: string): Promise<void> {
  const opened = [...poses.peek().values()].find(
    (pose) => pose.name === start && pose.rig === library.rig && isUnsaved(pose),
  );
  const text =
    start === ""
      ? BLANK_ANIMATION
      : (opened?.text ?? (await quick.run("startingText", { recipe: recipe.peek(), name: start })));
  const given = await openNewAnimation(name, name === start ? text : asCopy(text));
  if (given !== name) tell(`You have a ${name} already, so this one is ${given}.`);
}

function SavingNotes({ pose, library }: { pose: OpenPose; library: PoseLibrary }): JSX.Element {
  const { name, saved } = pose;
  const who =
    library.home.namedIn === "project"
      ? "every character of the project on this rig"
      : "every recipe that names that folder";
  const isChanged = isUnsaved(pose);
  const replaces = library.bundled.includes(name);
  const others = unsaved.value.filter((other) => other !== pose).map(({ path }) => path);
  const discard = async (): Promise<void> => {
    const text = saved ?? pose.bundled;
    if (text !== undefined) setText(text);
    else if (await ask("Discard this animation?", `${name} has never been saved.`, ["Discard"]))
      await forget(pose);
  };
  return (
    <div class="saving-notes" role="status">
      {replaces && saved === undefined && !isChanged && (
        <p class="dim">This one is bundled. Change it to replace it, or start a new animation from it.</p>
      )}
      {replaces && saved === undefined && isChanged && (
        <p class="caution">
          Saving replaces the bundled {name}
          {library.hasSpine && ", whatever is held,"} for {who}. To keep both, start a new animation from this
          one.
        </p>
      )}
      {replaces && saved !== undefined && <p class="dim">It replaces the bundled {name}.</p>}
      {!replaces && saved === undefined && (
        <p class="dim">
          Saving puts it in {library.home.folder}/, for {who}.
        </p>
      )}
      {library.exported && !library.exported.includes(name) && (isChanged || saved !== undefined) && (
        <p class="caution">Builds leave it out until you add it to export.anims in spriteskin.toml.</p>
      )}
      {others.length > 0 && <p class="dim">Also unsaved: {others.join(", ")}.</p>}
      {isChanged && (
        <button type="button" onClick={() => afterGestures(discard)}>
          {(saved ?? pose.bundled) === undefined ? "Discard" : "Revert"}
        </button>
      )}
    </div>
  );
}
