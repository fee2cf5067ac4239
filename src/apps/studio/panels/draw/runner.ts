import { Runner } from "../../run.ts";

/** The Draw panel's worker. */
export const runner = new Runner();
