// Stands in for the compiled worker when running from the sources, since a thread does not inherit tsx.
import { register } from "tsx/esm/api";

register();
await import("./worker.ts");
