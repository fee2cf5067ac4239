import { signal } from "@preact/signals";

export const TABS = ["Dress", "Draw", "Animate", "Import", "Fit", "Export"] as const;

export type Tab = (typeof TABS)[number];

export const tab = signal<Tab>("Dress");
