import { signal, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { EXPRESSIONS, type Expression } from "../../../../template/expressions.ts";
import type { Portrait as Pictures } from "../../jobs/portrait.ts";
import { Runner } from "../../run.ts";
import { recipe } from "../../state/recipe.ts";
import { tab } from "../../state/tabs.ts";
import { latestOnly } from "../../ui/latest-only.ts";
import { Pixels } from "../../ui/pixels.tsx";
import { errors, isBehind, look, shown } from "./state.ts";

/** It waits for the sprite, and then for a pause in the typing. */
const SETTLE_MS = 150;
const SYLLABLE_MS = 160;

/** A portrait takes several times as long as the sprite, so it has a worker of its own. */
const painter = new Runner();
const expression = signal<Expression>("neutral");
const drawn = signal<{ path: string; pictures?: Pictures; fault?: string } | undefined>(undefined);

const redraw = latestOnly(async () => {
  const file = recipe.peek();
  try {
    const pictures = await painter.run("portrait", { file, expression: expression.peek() });
    if (pictures) drawn.value = { path: file.path, pictures };
  } catch (error) {
    // Told in its own place, since a server that has stopped has a notice already.
    drawn.value = { path: file.path, fault: (error as Error).message };
  }
});

/** The dialogue portrait of the figure on show. */
export function Portrait({ ground }: { ground: string }): JSX.Element {
  const isTalking = useSignal(false);
  const isMouthOpen = useSignal(false);
  useSignalEffect(() => {
    const causes = [shown.value, expression.value];
    const isDue = shown.value && !isBehind.value && errors.value.length === 0;
    const timer = isDue && setTimeout(() => redraw(causes), SETTLE_MS);
    return () => timer && clearTimeout(timer);
  });
  useSignalEffect(() => {
    isMouthOpen.value = isTalking.value;
    const moves = isTalking.value && tab.value === "Dress" && !matchMedia("(prefers-reduced-motion)").matches;
    const timer = moves && setInterval(() => (isMouthOpen.value = !isMouthOpen.peek()), SYLLABLE_MS);
    return () => timer && clearInterval(timer);
  });

  const { pictures, fault } = drawn.value?.path === recipe.value.path ? drawn.value : {};
  const image = isMouthOpen.value ? pictures?.talking : pictures?.silent;
  return (
    <section class="portrait" aria-label="Portrait">
      <h3>Portrait</h3>
      <div class={`ground ${ground}`}>
        {image && <Pixels image={image} label="The portrait" />}
        {fault && (
          <p class="empty" title={fault}>
            Not drawn
          </p>
        )}
      </div>
      {look.value?.face && (
        <>
          <select
            aria-label="Expression"
            value={expression.value}
            onChange={({ currentTarget }) => (expression.value = currentTarget.value as Expression)}
          >
            {EXPRESSIONS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
          <button
            type="button"
            aria-pressed={isTalking.value}
            onClick={() => (isTalking.value = !isTalking.value)}
          >
            Talking
          </button>
        </>
      )}
    </section>
  );
}
