import { afterAll, vi } from "vitest";
import { Loader } from "../../src/hosts/node/index.ts";
import { launchForStudio } from "../support/studio.ts";

vi.setConfig({ maxConcurrency: 2 });

/** For what the studio should show. It composes each build once. */
export const loader = new Loader();
export const browser = await launchForStudio();
afterAll(() => browser.close());
