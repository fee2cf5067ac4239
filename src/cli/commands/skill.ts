import { join } from "node:path";
import { installSkill } from "../../node/skill.ts";
import type { WriteOptions } from "../../node/writing/outputs.ts";
import { type DefineCommand, examples, forceOption } from "../command.ts";
import { count } from "../terminal.ts";

export const define: DefineCommand = (command, tell) => {
  const help = examples("skill install", "skill install .agents/skills");
  command
    .description("install the Agent Skill, which teaches an AI agent to make characters")
    .addHelpText("after", help)
    .command("install")
    .description("copy the skill into DIR/spriteskin")
    .argument("[dir]", "the folder where the agent looks for skills", join(".claude", "skills"))
    .addOption(forceOption())
    .addHelpText("after", help)
    .action((skills: string, options: WriteOptions) => {
      const { folder, written, warnings } = installSkill(skills, options);
      const done = written.length > 0 ? `Wrote ${count(written.length, "file")}` : "Already up to date";
      tell({
        json: { folder, written, warnings },
        warnings,
        lines: [`${done}. Start at ${join(folder, "SKILL.md")}`],
      });
    });
};
