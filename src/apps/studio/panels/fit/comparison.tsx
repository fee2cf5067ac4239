import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Scores } from "../../../../mockup/compare.ts";
import type { Compared, ShownView, ViewPictures } from "../../jobs/fit-compare.ts";
import { recipe } from "../../state/recipe.ts";
import { tab } from "../../state/tabs.ts";
import { Pixels } from "../../ui/pixels.tsx";
import { scaleToFit, useSize } from "../../ui/use-size.ts";
import { Notes } from "./mockup.tsx";
import { type OnAnswer, Review } from "./review.tsx";
import { fitted } from "./state.ts";

const SCORES: Record<keyof Scores, string> = {
  total: "The weighted mean of similarity, coherence and review",
  similarity: "How near the colours are, pixel by pixel",
  coherence: "Whether the same lines and areas are there",
  review: "The mean of your answers, over the views that have all of them",
  ceiling: "The best similarity that the recipe's colours allow",
};
const PICTURES: Record<keyof ViewPictures, string> = {
  mockup: "Mockup",
  render: "Recipe",
  difference: "Difference",
};
const THUMBNAIL = { width: 64, height: 72 };

export function ScoreCard({ compared: { scores, notes } }: { compared: Compared }): JSX.Element {
  const fitNotes = fitted.value?.path === recipe.value.path ? fitted.value.notes : [];
  return (
    <>
      <dl class="fit-scores">
        {Object.entries(SCORES).map(([name, about]) => {
          const score = scores[name as keyof Scores];
          return (
            <div key={name} title={about} style={{ "--score": `${(score ?? 0) * 100}%` }}>
              <dt>{name}</dt>
              <dd data-score={name}>{score?.toFixed(3) ?? "not yet"}</dd>
            </div>
          );
        })}
      </dl>
      <button type="button" class="primary" onClick={() => (tab.value = "Dress")}>
        Open in Dress
      </button>
      <Notes notes={[...new Set([...fitNotes, ...notes])]} />
    </>
  );
}

interface Props {
  readonly compared: Compared;
  readonly onAnswer: OnAnswer;
}

export function ComparisonPane({ compared: { views }, onAnswer }: Props): JSX.Element {
  const chosen = useSignal(views[0].facing);
  const view = views.find(({ facing }) => facing === chosen.value) ?? views[0];
  const next = views.find((other) => other !== view && other.state !== "answered");
  return (
    <>
      <div class="middle">
        <div class="toolbar">
          <h2 class="grow">{view.facing}</h2>
          <span class="dim">
            similarity {view.scores.similarity.toFixed(3)} · coherence {view.scores.coherence.toFixed(3)}
          </span>
        </div>
        <SideBySide view={view} />
        <div class="toolbar fit-views">
          {views.map(({ facing, render, scores, state }) => (
            <button
              key={facing}
              type="button"
              aria-label={`${facing}, ${state}`}
              aria-pressed={facing === view.facing}
              onClick={() => (chosen.value = facing)}
            >
              <Pixels image={render} scale={scaleToFit(render, THUMBNAIL, 2)} />
              {facing}
              <span class="dim">
                {scores.total.toFixed(3)}
                {state === "answered" && <span class="fit-done"> ✓</span>}
              </span>
            </button>
          ))}
        </div>
      </div>
      <Review
        key={`${recipe.value.path} ${view.facing} ${view.seen}`}
        view={view}
        onAnswer={onAnswer}
        onNext={next && (() => (chosen.value = next.facing))}
      />
    </>
  );
}

function SideBySide({ view }: { view: ShownView }): JSX.Element {
  const [stage, room] = useSize();
  const scale = scaleToFit(view.render, { width: room.width / 3 - 16, height: room.height - 140 }, 16);
  return (
    <div class="stage" ref={stage}>
      <div class="fit-three">
        {Object.entries(PICTURES).map(([key, caption]) => {
          const image = view[key as keyof ViewPictures];
          return (
            <figure key={key}>
              <h3>{caption}</h3>
              <div class="checks">
                <Pixels image={image} scale={scale} label={caption} />
              </div>
              {key === "difference" ? (
                <figcaption class="dim">brighter differs more</figcaption>
              ) : (
                <figcaption class="fit-grounds">
                  <Pixels image={image} scale={1} />
                  <Pixels image={image} scale={1} />
                </figcaption>
              )}
            </figure>
          );
        })}
      </div>
    </div>
  );
}
