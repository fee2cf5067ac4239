import { memberOf } from "../../src/crowd/member.ts";
import { readCrowdRules } from "../../src/crowd/rules.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { bundledCrowdRules, peoplesIn } from "../../src/project/crowd-plan.ts";

export const loader = new Loader();
export const bundled = bundledCrowdRules(loader.host);
export const wardrobe = loader.wardrobe.all();

/** Without `hasPeoples`, everyone is human. */
export function crowdOf(count, text = "", { seed = "1", items = wardrobe, hasPeoples = false } = {}) {
  const rules = [bundled, readCrowdRules({ path: "rules.toml", text })];
  const crowd = { seed, rules, items, peoples: hasPeoples ? peoplesIn(rules, loader) : undefined };
  return Array.from({ length: count }, (_, number) => memberOf(crowd, number));
}

export const wornIn = ({ wear }, slot) => wear.find(({ item }) => item.slot === slot)?.item.name;
export const wearsSlot = (member, slot) => wornIn(member, slot) !== undefined;
