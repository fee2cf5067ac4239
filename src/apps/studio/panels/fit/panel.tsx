import type { JSX } from "preact";
import { quick, Runner } from "../../run.ts";
import { generation } from "../../state/folder.ts";
import { attempt } from "../../state/notices.ts";
import { recipe } from "../../state/recipe.ts";
import { tab } from "../../state/tabs.ts";
import { saves } from "../../state/turns.ts";
import { bound } from "../../ui/bound.ts";
import { RadioRow } from "../../ui/radio-row.tsx";
import { useLatest } from "../../ui/use-latest.ts";
import { ComparisonPane, ScoreCard } from "./comparison.tsx";
import { FitForm, MockupDrop, Snapping, Working } from "./mockup.tsx";
import type { OnAnswer } from "./review.tsx";
import { mockup, STEPS, step } from "./state.ts";
import "./fit.css";

const comparer = new Runner();

export function FitPanel(): JSX.Element {
  const draft = recipe.value;
  const isShown = tab.value === "Fit";
  // Asked first and apart, since it is quick, and decides what the panel looks like.
  const found = useLatest(isShown, () => quick.run("hasMockup", draft.path), [draft.path]).value;
  const hasComparison = found.result === true || found.error !== undefined;
  const latest = useLatest(isShown && hasComparison, () => comparer.run("compareWithMockup", draft), [
    draft,
    generation.value,
  ]);
  const { result, error, isBusy } = latest.value;
  const compared = result?.path === draft.path ? result : undefined;
  const answer: OnAnswer = ({ facing, seen }, given) =>
    attempt(async () => {
      const result = await saves.take(() =>
        comparer.run("answerReview", { recipe: draft, facing, seen, given }),
      );
      if (recipe.value === draft) latest.value = { result, isBusy: false };
    });

  const snapped = mockup.value?.snapped;
  if (!snapped && !hasComparison) return found.result === false ? <Welcome /> : <div />;
  const isComparing = !snapped || (step.value === "Comparison" && hasComparison);
  const failure = isBusy || found.isBusy ? undefined : error;
  return (
    <div class="columns fit" aria-busy={isBusy}>
      <section class="side" aria-label="Fitting">
        <MockupDrop label="Drop another mockup" />
        {snapped && hasComparison && <RadioRow label="Step" options={STEPS} {...bound(step)} />}
        {isComparing ? compared && <ScoreCard compared={compared} /> : <FitForm snapped={snapped} />}
        <Working />
      </section>
      {!isComparing && <Snapping snapped={snapped} />}
      {isComparing && compared && <ComparisonPane compared={compared} onAnswer={answer} />}
      {isComparing && !compared && (
        <div class="middle">
          <p class={failure ? "empty fit-error" : "empty"}>{failure ?? "Comparing…"}</p>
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
      <ol class="steps">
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
