import { join } from "node:path";
import { installSkill } from "../../../hosts/node/skill.ts";
import { argument, text } from "../../../project/tasks/option.ts";
import { count } from "../../../project/tasks/outcome.ts";
import { force } from "../../../project/tasks/shared-options.ts";
import type { TaskGroup } from "../../../project/tasks/task.ts";
import { defineTask } from "../../../project/tasks/task.ts";

const install = defineTask({
  about: "copy the skill into DIR/spriteskin",
  options: {
    skills: argument(text("dir", "the folder where the agent looks for skills"), join(".claude", "skills")),
    force,
  },
  examples: ["skill install", "skill install .agents/skills"],
  run(_, { skills, ...options }) {
    const { folder, written, warnings } = installSkill(skills, options);
    const done = written.length > 0 ? `Wrote ${count(written.length, "file")}` : "Already up to date";
    return {
      json: { folder, written, warnings },
      lines: [`${done}. Start at ${join(folder, "SKILL.md")}`],
      warnings,
    };
  },
});

export const skillCommands: TaskGroup = {
  about: "install the Agent Skill, which teaches an AI agent to make characters",
  tasks: { install },
};
