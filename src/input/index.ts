export * from "./limits.ts";
export * from "./problem.ts";
export * from "./text-file.ts";
