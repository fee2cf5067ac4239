import { expect, test } from "vitest";
import { answersAbout, NEW_ANSWERS, readAnswers, withAnswers } from "../../src/mockup/review/answers.ts";
import { QUESTION_NAMES } from "../../src/mockup/review/questions.ts";

const [FIRST, SECOND] = QUESTION_NAMES;
const FULL = {
  seen: "0000aaaa",
  by: "Ann",
  note: "Fine.",
  given: Object.fromEntries(QUESTION_NAMES.map((name) => [name, 0.5])),
};

const read = (text) => readAnswers({ path: "review.toml", text });
const add = (text, view, facing = "down") =>
  withAnswers({ path: "review.toml", text }, new Map([[facing, view]]));

test.each([
  ["a new file", NEW_ANSWERS],
  ["a file with CRLF, a mark and no version", "\uFEFF# Mine.\r\n"],
])("in %s, an answer about other pixels erases none that were given", (_, start) => {
  const stored = add(add(start, FULL), FULL, "up");
  for (const isTentative of [false, true]) {
    let text = add(stored, { seen: "12345678", given: { [FIRST]: 1 }, isTentative });
    text = add(text, { seen: "12345678", given: { [SECOND]: 0 }, isTentative });
    expect(read(text).get("down").seen).toBe(isTentative ? FULL.seen : "12345678");
    expect(answersAbout(read(text), "down", FULL.seen)).toMatchObject(FULL);

    // Each comes back in its turn, and is stored once.
    text = add(text, { seen: "12345678", given: { [FIRST]: 0.5 } });
    text = add(text, { seen: "0000bbbb", given: { [FIRST]: 0 } });
    text = add(text, { ...FULL, given: { [FIRST]: 1 } });
    const { others, ...latest } = read(text).get("down");
    expect(latest).toEqual({ ...FULL, given: { ...FULL.given, [FIRST]: 1 } });
    expect(others.map(({ seen, given }) => [seen, given]).sort()).toEqual([
      ["0000bbbb", { [FIRST]: 0 }],
      ["12345678", { [FIRST]: 0.5, [SECOND]: 0 }],
    ]);
    expect(read(text).get("up")).toEqual(FULL);
    expect(text).toContain("version = 2");
    expect(text).toContain(start.split(/\r?\n/)[0]);
    expect(/(?<!\r)\n/.test(text)).toBe(!start.includes("\r"));
  }
});
