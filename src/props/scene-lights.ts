import { inFileOrder, type Problem } from "../base/problem.ts";
import type { KeyPath, TomlDocument } from "../base/toml.ts";
import type { AtlasJson } from "./atlas-json.ts";
import type { SceneFile, SceneProp } from "./scene-schema.ts";

const WARM_WHITE = "#ffe0b0";

/** A light that neither the scene nor the prop's `glow` gives a colour still shines. */
export function withLightColor(prop: SceneProp, atlas: AtlasJson): SceneProp {
  return lacksColor(prop, atlas) ? { ...prop, light: { ...prop.light, color: WARM_WHITE } } : prop;
}

/**
 * Names the lights that do not do what they say.
 * @param props the scene's, with its `every` tables folded in.
 */
export function lightWarnings(
  document: TomlDocument,
  written: SceneFile,
  props: readonly SceneProp[],
  atlas: AtlasJson,
): Problem[] {
  const at = (path: KeyPath, message: string): Problem => ({ ...document.placeOfKey(path), message });
  const colorless = props.flatMap((prop, index) => {
    if (!lacksColor(prop, atlas)) return [];
    const { prop: name } = prop;
    const shared = written.every[name]?.light ? name : (atlas.sprites[name].variant_of ?? name);
    const owner = written.props[index].light ? ["props", index] : ["every", shared];
    const message = `this light has no \`color\`, and \`${name}\` has no \`glow\`, so it is ${WARM_WHITE}; give it a \`color\``;
    return at([...owner, "light"], message);
  });
  const beams = Object.entries(written.floor.legend)
    .filter(([, { light }]) => light?.beam)
    .map(([letter]) =>
      at(["floor", "legend", letter, "light", "beam"], "only a prop's light can have a `beam`"),
    );
  return inFileOrder([...colorless, ...beams]);
}

function lacksColor({ prop, light }: SceneProp, { sprites }: AtlasJson): boolean {
  return light !== undefined && light.intensity !== 0 && (light.color ?? sprites[prop].glow) === undefined;
}
