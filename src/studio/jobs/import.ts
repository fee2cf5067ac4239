export { openLabels } from "./import-labels.ts";
export { applyKeys, importSource, withTemplate } from "./import-run.ts";
export { freeTemplateName, importedAmong, inspectSource, isTemplate, openSource } from "./import-source.ts";
