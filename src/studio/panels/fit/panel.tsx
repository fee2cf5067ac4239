import type { JSX } from "preact";
import { Runner } from "../../run.ts";
import { generation } from "../../state/folder.ts";
import { attempt } from "../../state/notices.ts";
import { recipe } from "../../state/recipe.ts";
import { tab } from "../../state/tabs.ts";
import { Choice } from "../../ui/choice.tsx";
import { useLatest } from "../../ui/use-latest.ts";
import { Comparison, ScoreCard } from "./comparison.tsx";
import { FitForm, MockupDrop, Snapping, Working } from "./mockup.tsx";
import type { OnAnswer } from "./review.tsx";
import { mockup, STEPS, step } from "./state.ts";
import "./fit.css";

const comparer = new Runner();

export function FitPanel(): JSX.Element {
  const draft = recipe.value;
  const latest = useLatest(tab.value === "Fit", () => comparer.run("compareWithMockup", draft), [
    draft,
    generation.value,
  ]);
  const { result: compared, error, isBusy } = latest.value;
  const answer: OnAnswer = ({ facing, seen }, given) =>
    attempt(async () => {
      const result = await comparer.run("answerReview", { recipe: draft, facing, seen, given });
      if (recipe.value === draft) latest.value = { result, isBusy: false };
      return true;
    });

  const hasComparison = Boolean(compared) || error !== undefined;
  const snapped = mockup.value?.snapped;
  if (!snapped && !hasComparison) return <Welcome />;
  const isComparing = !snapped || (step.value === "Comparison" && (hasComparison || isBusy));
  return (
    <div class="columns fit" aria-busy={isBusy}>
      <section class="side" aria-label="Fitting">
        <MockupDrop label="Drop another mockup" />
        {snapped && (hasComparison || isComparing) && (
          <Choice label="Step" options={STEPS} value={step.value} onChange={(next) => (step.value = next)} />
        )}
        {isComparing ? compared && <ScoreCard compared={compared} /> : <FitForm snapped={snapped} />}
        <Working />
      </section>
      {!isComparing && <Snapping snapped={snapped} />}
      {isComparing && compared && <Comparison compared={compared} onAnswer={answer} />}
      {isComparing && !compared && (
        <div class="middle">
          <p class={error ? "empty fit-error" : "empty"}>{error ?? "Comparing…"}</p>
        </div>
      )}
    </div>
  );
}

function Welcome(): JSX.Element {
  return (
    <div class="fit-welcome">
      <h2>From a picture to every animation</h2>
      <MockupDrop label="Drop a mockup">
        <span>or click to choose a PNG, JPEG or WebP</span>
      </MockupDrop>
      <ol>
        <li>
          <strong>Snap</strong>One to eight standing views on a plain background. Soft, off-grid pixels are
          fine.
        </li>
        <li>
          <strong>Fit</strong>The build, items and colours that match it become a recipe in a new folder.
        </li>
        <li>
          <strong>Compare</strong>See where the two differ, review each view, and carry on in Dress.
        </li>
      </ol>
      <Working />
    </div>
  );
}
