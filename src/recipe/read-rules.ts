import * as z from "zod";
import { collecting, type Report } from "../base/problem.ts";
import { readToml } from "../base/schema.ts";
import { closestName, unknownName } from "../base/suggest.ts";
import type { KeyPath, TomlDocument } from "../base/toml.ts";
import { FACINGS, type Facing } from "../template/facing.ts";
import { facing, partExpression } from "./fields.ts";
import type { Rule, RuleVariant } from "./model.ts";
import { checkRuleCount } from "./rule-count.ts";
import { joinedSizes, type SizeGroup, sizeGroupsOf, sizesKey } from "./rule-sizes.ts";

type Keys = Record<string, unknown>;

/** Each rule type's own keys, by its name. */
export type RuleSchemas = Readonly<Record<string, z.ZodObject>>;

export const animsKey = z.array(z.string()).optional();

/** The keys that say where a rule applies, which `per_facing` and `per_size` cannot change. */
export const scopeSchema = z.object({
  each: z.boolean().default(false),
  facings: z.array(facing).optional(),
  per_facing: z.partialRecord(facing, z.record(z.string(), z.unknown())).default({}),
  sizes: sizesKey,
  per_size: z.record(joinedSizes, z.record(z.string(), z.unknown())).default({}),
});

type RuleScope = z.output<typeof scopeSchema>;

const SCOPE_KEYS = Object.keys(scopeSchema.shape);
const commonSchema = z.object({ type: z.string(), anims: animsKey });

/** Reads the list under `key`. A rule with errors is reported and left out. */
export function readRules(
  document: TomlDocument,
  key: string,
  list: readonly Keys[],
  schemas: RuleSchemas,
  report: Report,
): Rule[] {
  checkRuleCount(list.length, document.placeOf([key]));
  return list.flatMap((keys, index) => {
    const path = [key, index];
    const scope = collecting(report.errors, () => readToml(document, scopeSchema, path));
    const groups = sizeGroupsOf(scope?.sizes, Object.keys(scope?.per_size ?? {}), (entry, message) =>
      report.errors.push({ ...document.placeOfKey([...path, "per_size", entry]), message }),
    );
    return groups.flatMap((group) => readRule(document, { path, keys, scope, group }, schemas, report) ?? []);
  });
}

/** A rule's table, to be read for some of its sizes. It has no scope if that has errors. */
interface RuleSource {
  readonly path: KeyPath;
  readonly keys: Keys;
  readonly scope?: RuleScope;
  readonly group: SizeGroup;
}

function readRule(
  document: TomlDocument,
  { path, keys, scope, group }: RuleSource,
  schemas: RuleSchemas,
  report: Report,
): Rule | undefined {
  const { key: entry = "", sizes } = group;
  const resized = scope?.per_size[entry] ?? {};
  const ownKeys = Object.fromEntries(Object.entries(keys).filter(([key]) => !SCOPE_KEYS.includes(key)));
  const facings = scope?.facings ?? FACINGS;
  const overrides = scope?.per_facing ?? {};

  const variantFor = (facing?: Facing): RuleVariant | undefined => {
    const changed = (facing && overrides[facing]) ?? {};
    const inFile = (inner: KeyPath): KeyPath => {
      if (facing && inner[0] in changed) return [...path, "per_facing", facing, ...inner];
      return inner[0] in resized ? [...path, "per_size", entry, ...inner] : [...path, ...inner];
    };
    return readVariant(viewOf(document, { ...ownKeys, ...resized, ...changed }, inFile), schemas, report);
  };
  const isPlainSomewhere = facings.length === 0 || facings.some((facing) => !overrides[facing]);
  const plain = isPlainSomewhere ? variantFor() : undefined;
  const variants = facings.flatMap((facing): [Facing, RuleVariant][] => {
    const variant = overrides[facing] ? variantFor(facing) : plain;
    return variant ? [[facing, variant]] : [];
  });

  for (const facing of FACINGS.filter((other) => overrides[other] && !facings.includes(other))) {
    const message = `\`${facing}\` is not among this rule's \`facings\`, so these keys are never used`;
    report.warnings.push({ ...document.placeOfKey([...path, "per_facing", facing]), message });
  }
  if (!scope) return undefined;
  return {
    place: document.placeOf(path),
    sizes,
    each: scope.each ? partExpression.safeParse(resized.part ?? keys.part).data : undefined,
    facingsWithOwnPart: facings.filter((facing) => overrides[facing]?.part !== undefined),
    variants: new Map(variants),
  };
}

/** A document that holds just `value`, whose keys stand at `inFile(path)` in the real one. */
function viewOf(document: TomlDocument, value: Keys, inFile: (path: KeyPath) => KeyPath): TomlDocument {
  return {
    path: document.path,
    value,
    placeOf: (path) => document.placeOf(inFile(path)),
    placeOfKey: (path) => document.placeOfKey(inFile(path)),
    placeOfText: (path) => document.placeOfText(inFile(path)),
    problemAt: (path, message) => document.problemAt(inFile(path), message),
  };
}

function readVariant(rule: TomlDocument, schemas: RuleSchemas, report: Report): RuleVariant | undefined {
  const common = collecting(report.errors, () => readToml(rule, commonSchema));
  if (!common) return undefined;
  if (!Object.hasOwn(schemas, common.type)) {
    report.errors.push(rule.problemAt(["type"], unknownName("rule type", common.type, Object.keys(schemas))));
    return undefined;
  }
  const { type } = common;
  reportStrayKeys(rule, type, schemas, report);
  const keys = collecting(report.errors, () => readToml<object>(rule, schemas[type]));
  return (
    keys && {
      spec: { ...keys, type },
      anims: common.anims,
      placeOf: (...path) => rule.placeOf(path),
      placeOfText: (...path) => rule.placeOfText(path),
    }
  );
}

/** A likely misspelling is an error. Any other key that the type does not read is a warning. */
function reportStrayKeys(rule: TomlDocument, type: string, schemas: RuleSchemas, report: Report): void {
  const known = [...Object.keys(schemas[type].shape), ...Object.keys(commonSchema.shape)];
  for (const key of Object.keys(rule.value).filter((other) => !known.includes(other))) {
    const place = rule.placeOfKey([key]);
    const candidates = [...known, ...SCOPE_KEYS];
    if (SCOPE_KEYS.includes(key)) {
      report.warnings.push({
        ...place,
        message: `\`per_facing\` and \`per_size\` cannot change \`${key}\`, so it is ignored here`,
      });
    } else if (
      !Object.values(schemas).some(({ shape }) => Object.hasOwn(shape, key)) &&
      closestName(key, candidates)
    ) {
      report.errors.push({ ...place, message: unknownName("key", key, candidates) });
    } else {
      report.warnings.push({
        ...place,
        message: `a \`${type}\` rule ignores \`${key}\`; it reads ${known.join(", ")}`,
      });
    }
  }
}
