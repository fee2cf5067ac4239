import { Runner } from "../../run.ts";

/** The Export panel's worker. */
export const exporter = new Runner();
