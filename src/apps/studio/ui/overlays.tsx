import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Question, question } from "../state/dialog.ts";
import { outage } from "../state/folder.ts";
import { attempt, notice } from "../state/notices.ts";
import { conflict, recipe, settleConflict } from "../state/recipe.ts";

/** What the studio has to say or ask, over whichever panel is open. */
export function Overlays(): JSX.Element {
  const said = notice.value?.text === outage.value ? undefined : notice.value;
  return (
    <>
      <div class="notices" aria-live="polite">
        {outage.value && <p class="notice error">{outage.value}</p>}
        {conflict.value && <Conflict isDeleted={conflict.value.text === undefined} />}
        {said && (
          <p class={said.isError ? "notice error" : "notice"} role={said.isError ? "alert" : "status"}>
            <span>{said.text}</span>
            <button type="button" class="quiet" aria-label="Close" onClick={() => (notice.value = undefined)}>
              ×
            </button>
          </p>
        )}
      </div>
      {question.value && <Dialog key={question.value} question={question.value} />}
    </>
  );
}

function Conflict({ isDeleted }: { isDeleted: boolean }): JSX.Element {
  return (
    <p class="notice warning" role="alert">
      <span>
        {recipe.value.path} was {isDeleted ? "deleted" : "changed"} outside the studio.
      </span>
      {!isDeleted && (
        <button type="button" onClick={() => attempt(() => settleConflict("theirs"))}>
          Load theirs
        </button>
      )}
      <button type="button" onClick={() => attempt(() => settleConflict("mine"))}>
        {isDeleted ? "Write it again" : "Overwrite with mine"}
      </button>
    </p>
  );
}

function Dialog({ question: { title, text, answers, answer } }: { question: Question }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={({ currentTarget }) => answer(currentTarget.returnValue)}
    >
      <form method="dialog" class="stack">
        <h2>{title}</h2>
        <p>{text}</p>
        <div class="row end">
          {[...answers, "Cancel"].map((name, index) => (
            <button key={name} type="submit" value={name} class={index === 0 ? "primary" : undefined}>
              {name}
            </button>
          ))}
        </div>
      </form>
    </dialog>
  );
}
