import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { LIMITS } from "../../../base/limits.ts";
import { sum } from "../../../base/statistics.ts";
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
  readonly takesSeveral?: boolean;
  onFile(...files: DroppedFile[]): Promise<unknown>;
}

/** Takes a file that is dropped on it, or chosen with a click or the keyboard. A failure is shown. */
export function DropZone({ label, accept, children, takesSeveral, onFile }: Props): JSX.Element {
  const isOver = useSignal(false);
  const take = (list: FileList | null | undefined): Promise<unknown> => {
    const files = [...(list ?? [])].slice(0, takesSeveral ? undefined : 1);
    return attempt(async () => {
      if (files.length === 0) return;
      if (sum(files.map(({ size }) => size)) > LIMITS.inflatedBytes)
        throw new Error(`${files[0].name} is too large to open`);
      const read = async (file: File): Promise<DroppedFile> => ({
        name: file.name,
        bytes: new Uint8Array(await file.arrayBuffer()),
      });
      await onFile(...(await Promise.all(files.map(read))));
    });
  };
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
        take(event.dataTransfer?.files);
      }}
    >
      <strong>{label}</strong>
      {children}
      <input
        type="file"
        class="unseen"
        aria-label={label}
        accept={accept}
        multiple={takesSeveral}
        onChange={({ currentTarget: input }) => {
          take(input.files);
          input.value = "";
        }}
      />
    </label>
  );
}
