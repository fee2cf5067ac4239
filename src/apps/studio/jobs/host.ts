import { BrowserHost } from "../../../hosts/browser/browser-host.ts";

/** What this worker hands to every task. */
export const host = new BrowserHost();
