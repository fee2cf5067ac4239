import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { LIMITS } from "../../../base/limits.ts";
import { attempt } from "../state/notices.ts";

export interface DroppedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

interface Props {
  readonly label: string;
  /** As for a file input: ".png,.aseprite". */
  readonly accept: string;
  readonly children?: ComponentChildren;
  onFile(file: DroppedFile): Promise<unknown>;
}

/** Takes a file that is dropped on it, or chosen with a click or the keyboard. A failure is shown. */
export function DropZone({ label, accept, children, onFile }: Props): JSX.Element {
  const isOver = useSignal(false);
  const take = (file: File | undefined): Promise<unknown> =>
    attempt(async () => {
      if (!file) return;
      if (file.size > LIMITS.inflatedBytes) throw new Error(`${file.name} is too large to open`);
      await onFile({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    });
  return (
    <label
      class={isOver.value ? "drop-zone over" : "drop-zone"}
      onDragOver={(event) => {
        event.preventDefault();
        isOver.value = true;
      }}
      onDragLeave={() => {
        isOver.value = false;
      }}
      onDrop={(event) => {
        event.preventDefault();
        isOver.value = false;
        take(event.dataTransfer?.files[0]);
      }}
    >
      <strong>{label}</strong>
      {children}
      <input
        type="file"
        class="unseen"
        aria-label={label}
        accept={accept}
        onChange={({ currentTarget: input }) => {
          take(input.files?.[0]);
          input.value = "";
        }}
      />
    </label>
  );
}
