import type { Report } from "../../base/problem.ts";
import { hasLabel, type LabelSet, labelSetOf } from "../../template/body-plan.ts";
import { distinctFramesOf } from "../../template/steps.ts";
import type { Outfit } from "../compile.ts";

export function lintParts({ recipe, template }: Outfit, report: Report): void {
  const { plan } = template;
  const lines = [...recipe.parts].map(([expression, { keyPlace }]) => ({
    expression,
    place: keyPlace,
    labels: labelSetOf(plan, expression.split("+")),
  }));

  for (const [position, line] of lines.entries()) {
    // A child that repaints its parent's part with a group means to.
    const covers = (later: typeof line): boolean =>
      later.place.file === line.place.file && line.labels !== 0 && (line.labels & ~later.labels) === 0;
    const group = lines.slice(position + 1).find(covers);
    if (!group) continue;
    const message = `\`${line.expression}\` is painted over by \`${group.expression}\`, which comes later; list the group first`;
    report.errors.push({ ...line.place, message });
  }

  const mapped = lines.reduce((labels: LabelSet, line) => labels | line.labels, 0);
  const bareEffects = labelSetOf(plan, plan.effectParts) & ~mapped;
  const shows = distinctFramesOf(template).some(({ label }) =>
    label.some((value) => hasLabel(bareEffects, value)),
  );
  if (shows) {
    const message = "`fx` has no ramp in [parts], so attack smears are drawn in solid ink";
    report.warnings.push({ ...(lines[0]?.place ?? { file: recipe.path, line: 1 }), message });
  }
}
