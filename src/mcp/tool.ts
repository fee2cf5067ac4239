import * as z from "zod";
import type { Outcome } from "../node/tasks/outcome.ts";

/** One tool of the server: what an agent is told about it, and the task that it runs. */
export interface Tool {
  readonly description: string;
  readonly input: z.ZodObject;
  /** It writes nothing at all, so a client may run it without asking. */
  readonly isReadOnly?: boolean;
  run(input: unknown): Outcome | Promise<Outcome>;
}

interface ToolDefinition<Shape extends z.ZodRawShape> extends Pick<Tool, "description" | "isReadOnly"> {
  readonly input: Shape;
  run(input: z.output<z.ZodObject<Shape>>): Outcome | Promise<Outcome>;
}

/** The input is strict, so that a misspelt argument is refused and not ignored. */
export function defineTool<Shape extends z.ZodRawShape>(definition: ToolDefinition<Shape>): Tool {
  return { ...definition, input: z.strictObject(definition.input) };
}

/** An argument that only some of a tool's actions need. */
export function required<T>(value: T | undefined, name: string, action: string): T {
  if (value === undefined) throw new Error(`the action \`${action}\` needs \`${name}\``);
  return value;
}
