import type { Facing } from "../../template/facing.ts";

/** Asked of every facing. Each is worded so that yes is the good answer. */
export const QUESTIONS = {
  person: "Is it the person or creature that it is meant to be?",
  legs: "Count the legs. Are there as many as this view should show?",
  feet: "Count the feet. Are there as many as this view should show?",
  arms: "Count the arms. Are there as many as this view should show?",
  facing: "Which way does it face? Is that the way named here?",
  garments: "Can you name each garment or marking?",
  sides: "Is each one-sided thing on its own side?",
  pixels: "Can you explain every pixel?",
} as const;

export type ReviewQuestion = keyof typeof QUESTIONS;

export const QUESTION_NAMES = Object.keys(QUESTIONS) as ReviewQuestion[];

export const FACING_WORDS: Record<Facing, string> = {
  down: "toward you",
  down_side: "toward you and to the right",
  side: "to the right",
  up_side: "away and to the right",
  up: "away",
  up_side_l: "away and to the left",
  side_l: "to the left",
  down_side_l: "toward you and to the left",
};
