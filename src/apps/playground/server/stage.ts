import { collecting, type Problem } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import type { OutputFile } from "../../../export/job.ts";
import { nodeHost } from "../../../hosts/node/node-host.ts";
import { packagePath } from "../../../hosts/node/package-root.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { loadScene, rooftopProps } from "../../../project/props/scenes.ts";
import { type BuiltProps, buildProps } from "../../../project/props/sets.ts";
import type { AtlasJson } from "../../../props/atlas-json.ts";
import type { Scene } from "../../../props/scene-model.ts";
import { showroomText } from "../../../props/scene-showroom.ts";
import { SITE_FILES } from "../scene/site.ts";
import { shownPropFiles, shownScene } from "./published.ts";

export const BUNDLED_PROPS = rooftopProps(nodeHost);
const BUNDLED_SCENE = packagePath("assets", "scenes", "rooftop.toml");

export interface BuiltStage {
  readonly scene: Scene;
  /** What the scene was read from. */
  readonly source: TextFile;
  readonly files: readonly OutputFile[];
  readonly warnings: readonly Problem[];
}

/** Builds a folder of props and a scene. Without a scene, it is the rooftop, or a showroom if the props are others. */
export function buildStage(
  propsFolder: string,
  scenePath: string | undefined,
  palette?: readonly Rgba[],
): BuiltStage {
  const props = buildProps(nodeHost, propsFolder, palette);
  const source = scenePath === undefined ? usualScene(propsFolder, props.json) : nodeHost.readText(scenePath);
  const scene = loadScene(nodeHost, source, props.json, props.warnings);
  return stageOf(props, scene, source);
}

/**
 * A stage as a static site has it: with only what its scene shows.
 * @param anims the only animations that are published, if the project lists any.
 */
export function publishedStage(
  stage: BuiltStage,
  propsFolder: string,
  palette: readonly Rgba[] | undefined,
  anims: readonly string[] | undefined,
): BuiltStage {
  const files = shownPropFiles(propsFolder, stage.scene, palette);
  return stageOf({ files, warnings: [...stage.warnings] }, shownScene(stage.scene, anims), stage.source);
}

/** The rooftop, to show errors over. It has no animals, since what is broken may keep them from building. */
export function fallbackStage(): BuiltStage {
  const props = buildProps(nodeHost, BUNDLED_PROPS);
  const source = nodeHost.readText(BUNDLED_SCENE);
  return stageOf(props, { ...loadScene(nodeHost, source, props.json), animals: [] }, source);
}

function stageOf(props: Pick<BuiltProps, "files" | "warnings">, scene: Scene, source: TextFile): BuiltStage {
  const files = [
    ...props.files.map(({ name, content }) => ({ name: `${SITE_FILES.props}/${name}`, content })),
    { name: SITE_FILES.scene, content: `${JSON.stringify(scene)}\n` },
  ];
  return { scene, source, files, warnings: props.warnings };
}

function usualScene(propsFolder: string, atlas: AtlasJson): TextFile {
  const rooftop = nodeHost.readText(BUNDLED_SCENE);
  const fits = propsFolder === BUNDLED_PROPS || collecting([], () => loadScene(nodeHost, rooftop, atlas));
  return fits ? rooftop : { path: propsFolder, text: showroomText(atlas) };
}
