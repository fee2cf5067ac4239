import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { type Highlight, TextPane } from "../../text-editor/pane.tsx";
import { current, setText } from "./files.ts";
import { afterGestures, continuesLastStep, errors, posed } from "./posing.ts";

const chosenFrame = computed(() => posed.value && `${posed.value.file.path} ${posed.value.position}`);
/** Changes only when another frame is chosen, or the text would scroll away from what is being typed. */
const highlight = computed(
  (): Highlight => ({ line: chosenFrame.value ? posed.peek()?.line : undefined, y: "start" }),
);

/** The pose file's text, which is all that there is to an animation. */
export function PoseText(): JSX.Element {
  return (
    <TextPane
      panel="Animate"
      label="Pose text"
      file={current}
      errors={errors}
      highlight={highlight}
      onEdit={setText}
      continuesLastStep={continuesLastStep}
      afterChanges={afterGestures}
    />
  );
}
