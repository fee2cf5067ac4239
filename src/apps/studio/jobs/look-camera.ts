import type { TextFile } from "../../../base/text-file.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { deleteValue, setValue } from "../../../recipe/edit/edit.ts";
import type { CameraName } from "../../../template/camera.ts";

/** The text under another camera. It names none if it would get that one anyway, and so keeps up with its project. */
export async function withCamera(loader: Loader, file: TextFile, camera: CameraName): Promise<string> {
  const text = deleteValue(file.text, ["camera"]);
  const { template } = await loader.loadLeniently({ ...file, text });
  return template.camera.name === camera ? text : setValue(file.text, ["camera"], camera);
}
