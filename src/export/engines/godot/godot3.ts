import type { ExportJob, OutputFile } from "../../job.ts";
import { safeName } from "../../names.ts";
import { godotFiles } from "./godot.ts";

export default function godot3Files(job: ExportJob): OutputFile[] {
  return godotFiles(job, 3, `${safeName(job.name)}_godot3`);
}
