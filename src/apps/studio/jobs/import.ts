export { openLabels } from "./import-labels.ts";
export { applyKeys, importLosses, importSource, withTemplate } from "./import-run.ts";
export { freeTemplateName, importedAmong, inspectSource, openSource } from "./import-source.ts";
