export { openLabels } from "./import-labels.ts";
export { applyKeys, importSource, prepareLabeller, withTemplate } from "./import-run.ts";
export { freeTemplateName, importedAmong, inspectSource, isTemplate, openSource } from "./import-source.ts";
