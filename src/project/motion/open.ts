import { dirname, extname, isAbsolute, join } from "node:path";
import { InputError } from "../../base/problem.ts";
import { type Actor, castActor } from "../../motion/actor/actor.ts";
import { readBoneMap } from "../../motion/actor/bone-map.ts";
import { MOTION_LIMITS } from "../../motion/limits.ts";
import type { Host } from "../host/host.ts";

/** Where Blender imports each format that is not read here. */
const IMPORT_MENUS: Readonly<Record<string, string | undefined>> = {
  ".fbx": "FBX (.fbx)",
  ".bvh": "Motion Capture (.bvh)",
};

/** Reads a 3D file, and finds its humanoid skeleton. @param map a file that names bones or axes. */
export async function openMotion(host: Host, file: string, map?: string): Promise<Actor> {
  const extension = extname(file).toLowerCase();
  const menu = IMPORT_MENUS[extension];
  if (menu) {
    const steps = `in Blender, choose File > Import > ${menu}, and then File > Export > glTF 2.0`;
    const message = `${extension.slice(1).toUpperCase()} files are not read; convert it to .glb first: ${steps}`;
    throw new InputError({ file, message });
  }
  const bytes = host.readBytes(file, MOTION_LIMITS.fileBytes);
  let room = MOTION_LIMITS.fileBytes - bytes.length;
  // Loaded here, so that nothing else waits for the glTF library.
  const { readScene } = await import("../../motion/gltf/read.ts");
  const scene = await readScene(file, bytes, (uri) => {
    const data = host.readBytes(pathBeside(host, file, uri), room);
    room -= data.length;
    return data;
  });
  if (scene.bones.length > 0 && scene.clips.length === 0)
    throw new InputError({
      file,
      message: `it has no clips${scene.bones.some(({ isJoint }) => isJoint) ? "" : " and no skeleton"}; export it again with its animations`,
    });
  return castActor(scene, map === undefined ? undefined : readBoneMap(host.readText(map), scene));
}

function pathBeside(host: Host, file: string, uri: string): string {
  const refuse = (why: string): InputError =>
    new InputError({
      file,
      message: `its keys are in \`${uri.slice(0, 200)}\`, ${why}; put that file beside it, or export a .glb`,
    });
  const name =
    new URLSearchParams(`name=${uri.replace(/[+&]/g, encodeURIComponent)}`)
      .get("name")
      ?.replaceAll("\\", "/") ?? "";
  if (/^[a-z][a-z\d+.-]*:|^\/\//i.test(name))
    throw refuse("and nothing is read from an address or another drive");
  const path = join(dirname(file), name);
  if (isAbsolute(name) || !host.staysInside(dirname(file), path)) throw refuse("which is outside its folder");
  if (!host.isFile(path)) throw refuse("which is missing");
  return path;
}
