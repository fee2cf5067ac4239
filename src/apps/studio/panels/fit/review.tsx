import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import {
  FACING_WORDS,
  QUESTION_NAMES,
  QUESTIONS,
  type ReviewQuestion,
} from "../../../../mockup/review/questions.ts";
import type { ShownView } from "../../jobs/fit-compare.ts";
import { RadioRow } from "../../ui/radio-row.tsx";

const WORDS = { yes: 1, partly: 0.5, no: 0 };

/** Settles once the answers are stored, or have failed to be. */
export type OnAnswer = (view: ShownView, given: ShownView["given"]) => Promise<unknown>;

interface Props {
  readonly view: ShownView;
  readonly onAnswer: OnAnswer;
  /** Goes to a view that still has questions, if there is one. */
  onNext?(): void;
}

/** The review's questions about one view. Each answer is stored as it is given. */
export function Review({ view, onAnswer, onNext }: Props): JSX.Element {
  const unstored = useSignal<ShownView["given"]>({});
  const given = { ...view.given, ...unstored.value };
  const answer = async (question: ReviewQuestion, value: number): Promise<void> => {
    unstored.value = { ...unstored.value, [question]: value };
    await onAnswer(view, { [question]: value });
    const { [question]: latest, ...others } = unstored.value;
    if (latest === value) unstored.value = others;
  };
  return (
    <section class="side fit-review" aria-label="Review">
      <div class="row">
        <h2 class="grow">Review</h2>
        <span class="dim">
          {Object.keys(given).length} of {QUESTION_NAMES.length}
        </span>
        <button type="button" disabled={!onNext} onClick={onNext}>
          Next view
        </button>
      </div>
      <p class={view.state === "stale" ? "fit-stale" : "dim"}>
        {view.state === "stale"
          ? "This view has changed since its review."
          : `It should face ${FACING_WORDS[view.facing]}.`}
      </p>
      {QUESTION_NAMES.map((question) => (
        <div key={question} class="fit-question">
          <span>{QUESTIONS[question]}</span>
          <RadioRow
            label={QUESTIONS[question]}
            options={optionsFor(given[question])}
            value={wordFor(given[question])}
            onChange={(word) => answer(question, WORDS[word as keyof typeof WORDS] ?? Number(word))}
          />
        </div>
      ))}
    </section>
  );
}

function wordFor(value: number | undefined): string {
  return Object.entries(WORDS).find(([, meant]) => meant === value)?.[0] ?? String(value ?? "");
}

/** The form also takes any number from 0 to 1, which is then shown beside the words. */
function optionsFor(value: number | undefined): string[] {
  return [...new Set([...Object.keys(WORDS), wordFor(value)])].filter((word) => word !== "");
}
