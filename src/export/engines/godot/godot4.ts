import type { ExportJob, OutputFile } from "../../job.ts";
import { safeName } from "../../names.ts";
import { godotFiles } from "./godot.ts";

export default function godot4Files(job: ExportJob): OutputFile[] {
  return godotFiles(job, 4, safeName(job.name));
}
