import { signal } from "@preact/signals";

export interface Question {
  readonly title: string;
  readonly text: string;
  /** The first is the default. */
  readonly answers: readonly string[];
  answer(chosen: string | undefined): void;
}

export const question = signal<Question | undefined>(undefined);

/** Asks in a modal dialog. Cancelling gives undefined. */
export function ask<Answer extends string>(
  title: string,
  text: string,
  answers: readonly Answer[],
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    question.value?.answer(undefined);
    question.value = {
      title,
      text,
      answers,
      answer(chosen) {
        question.value = undefined;
        resolve(answers.find((answer) => answer === chosen));
      },
    };
  });
}

/** A question's text, with a list below it. */
export function withList(text: string, lines: readonly string[]): string {
  return [text, lines.map((line) => `• ${line}`).join("\n")].join("\n\n").trim();
}
