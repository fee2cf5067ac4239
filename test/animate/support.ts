import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Actor, PoseDraft } from "../../src/animate/draft.ts";
import { valuesOf } from "../../src/animate/pose-values.ts";
import { withoutConventions } from "../../src/base/text-file.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { bundledRig } from "../../src/project/loading/rig-templates.ts";
import { locateRig } from "../../src/project/loading/rigs.ts";
import { TomlSource } from "../../src/recipe/edit/source.ts";

export const SWORD = { stance: "one-handed", isAimed: true };
export const GREATSWORD = { stance: "two-handed", isAimed: true };

const actors = new Map();

export function actorOf(build, request = {}) {
  const key = JSON.stringify([build, request]);
  if (!actors.has(key))
    actors.set(key, new Actor(bundledRig(nodeHost, locateRig(nodeHost, build).folder), build, request));
  return actors.get(key);
}

/** @param path in the rig's folder, as in `poses/walk`. */
export function bundledDraft(build, path, request = {}) {
  const text = readFileSync(join(locateRig(nodeHost, build).folder, `${path}.toml`), "utf8");
  return new PoseDraft(actorOf(build, request), { path: `${path}.toml`, text });
}

export const draftOf = (text, build = "mannequin", request = {}) =>
  new PoseDraft(actorOf(build, request), { path: "test.toml", text });

/** All that a frame comes to, in every facing of some builds. */
export function posesOf(draft, position, builds = [draft.actor.body.name]) {
  const { facings, rig } = draft.actor;
  const values = builds.flatMap((build) =>
    facings.map((facing) => [
      `${build} ${facing}`,
      Object.fromEntries(valuesOf(draft.writtenAt(position, facing, build), rig.skeleton)),
    ]),
  );
  // Through JSON, so that −0 is 0.
  return JSON.parse(JSON.stringify(Object.fromEntries(values)));
}

export function commentsOf(text) {
  const source = new TomlSource(withoutConventions(text));
  return source.comments.map((range) => source.text.slice(...range));
}
