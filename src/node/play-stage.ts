import type { OutputFile } from "../export/formats.ts";
import { collecting, InputError, type Problem } from "../input/problem.ts";
import { unknownName } from "../input/suggest.ts";
import type { TextFile } from "../input/text-file.ts";
import { parseToml } from "../input/toml.ts";
import type { AtlasJson } from "../props/atlas-json.ts";
import { readScene } from "../props/scene.ts";
import type { Scene } from "../props/scene-model.ts";
import { showroomText } from "../props/scene-showroom.ts";
import { SITE_FILES } from "../scene/site.ts";
import { readText } from "./files.ts";
import { packagePath } from "./package-root.ts";
import { crowdThemes } from "./play-cast.ts";
import { buildProps } from "./props.ts";

export const BUNDLED_PROPS = packagePath("assets", "props", "rooftop");
const BUNDLED_SCENE = packagePath("assets", "scenes", "rooftop.toml");

export interface BuiltStage {
  readonly scene: Scene;
  readonly files: readonly OutputFile[];
  readonly warnings: readonly Problem[];
}

/** Builds a folder of props and a scene. Without a scene, it is the rooftop, or a showroom if the props are others. */
export function buildStage(propsFolder: string, scenePath: string | undefined): BuiltStage {
  const props = buildProps(propsFolder);
  const scene =
    scenePath === undefined
      ? usualScene(propsFolder, props.json)
      : checkedScene(readText(scenePath), props.json);
  const files = [
    ...props.files.map(({ name, content }) => ({ name: `${SITE_FILES.props}/${name}`, content })),
    { name: SITE_FILES.scene, content: `${JSON.stringify(scene)}\n` },
  ];
  return { scene, files, warnings: props.warnings };
}

function usualScene(propsFolder: string, atlas: AtlasJson): Scene {
  const rooftop = (): Scene => checkedScene(readText(BUNDLED_SCENE), atlas);
  if (propsFolder === BUNDLED_PROPS) return rooftop();
  return collecting([], rooftop) ?? readScene({ path: propsFolder, text: showroomText(atlas) }, atlas);
}

function checkedScene(file: TextFile, atlas: AtlasJson): Scene {
  const scene = readScene(file, atlas);
  const { theme } = scene.crowd;
  if (theme === undefined || crowdThemes().includes(theme)) return scene;
  throw new InputError(
    parseToml(file).problemAt(["crowd", "theme"], unknownName("theme", theme, crowdThemes())),
  );
}
