import { basename, join } from "node:path";
import { InputError } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import type { TextFile } from "../../base/text-file.ts";
import { withEstimates } from "../../import/estimate/template.ts";
import type { Box } from "../../pixels/geometry.ts";
import { composeTemplate, posesFor } from "../../rig/compose.ts";
import type { Rig } from "../../rig/model.ts";
import { readRig, withPoses } from "../../rig/read/rig.ts";
import { TOP_DOWN } from "../../template/camera.ts";
import { withFaces } from "../../template/faces.ts";
import type { DrawnTemplate, RigRequest, Template, TemplateRig } from "../../template/model.ts";
import { unpackTemplate } from "../../template/pack.ts";
import type { Host } from "../host/host.ts";
import { bundledRigFolders, locateRig, readRigFiles } from "./rigs.ts";

export interface RigOptions extends RigRequest {
  /** Each `.toml` file in these folders adds an animation, or replaces the one of its name. */
  readonly poseFolders?: readonly string[];
  /** Pose files that a sheet carried, which those in `poseFolders` replace. */
  readonly poses?: readonly TextFile[];
}

/** A bundled rig as the package stores it, beside a template for each of its builds. */
export interface CompiledRig {
  readonly rig: Rig;
  /** By build: the room that each of its usual poses takes. */
  readonly extents: Readonly<Record<string, readonly Box[]>>;
}

/** Read once, since a crowd composes them in many proportions. */
const bundledRigs = new Map<string, Partial<CompiledRig> & { rig: Rig }>();

/** @param reference as `templateNamed` gives it, so a bundled name here is always the bundled template. */
export function loadRigTemplate(host: Host, reference: string, options: RigOptions = {}): Template {
  const { proportions, camera, stance } = options;
  return withFaces(new RigBuild(host, reference, options).ask({ proportions, camera, stance }));
}

/**
 * One build of a rig, which composes what it is asked for. The package has each bundled build's usual animations
 * composed already, so only those that a stance or the user's own poses change are left to do.
 */
export class RigBuild implements TemplateRig {
  private readonly host: Host;
  private readonly folder: string;
  private readonly build: string;
  private readonly added: readonly TextFile[];
  private readonly answers = new Map<string, Template>();
  private read?: Rig;

  constructor(host: Host, reference: string, { poses = [], poseFolders = [] }: RigOptions) {
    this.host = host;
    ({ folder: this.folder, build: this.build } = locateRig(host, reference));
    this.added = [...poses, ...poseFolders.flatMap((folder) => readPoseFolder(host, folder))];
  }

  /** It is not read until something needs more than the package has composed. */
  get rig(): Rig {
    this.read ??= withPoses(
      this.isBundled ? bundledRig(this.host, this.folder).rig : readRig(readRigFiles(this.host, this.folder)),
      this.added,
    );
    return this.read;
  }

  keyOf(request: RigRequest): string {
    return JSON.stringify(this.granted(request));
  }

  ask(request: RigRequest): Template {
    return remembered(this.answers, this.keyOf(request), () => {
      const granted = this.granted(request);
      return { ...withEstimates(this.compose(granted)), rig: this, request: granted };
    });
  }

  /** A template holds its rig, and the rig its templates, which JSON cannot follow. */
  toJSON(): string {
    return this.build;
  }

  private get isBundled(): boolean {
    return bundledRigFolders(this.host).get(this.build) === this.folder;
  }

  /** Without whatever would change nothing. */
  private granted({ proportions = {}, camera, stance }: RigRequest): RigRequest {
    const changed = Object.entries(proportions).filter(([, pixels]) => pixels);
    return {
      ...(changed.length > 0 &&
        this.rig.skeleton.spine && { proportions: Object.fromEntries(changed.sort()) }),
      ...(camera !== undefined && camera !== TOP_DOWN.name && { camera }),
      ...(stance !== undefined && Object.hasOwn(this.rig.stances, stance) && { stance }),
    };
  }

  private compose(request: RigRequest): DrawnTemplate {
    const { folder, build, added } = this;
    const path = join(this.host.compiledRigs, `${build}.bin`);
    if (!this.isBundled || request.proportions || request.camera || !this.host.isFile(path))
      return composeTemplate(this.rig, build, request);
    const template = unpackTemplate(this.host.readBytes(path)) as Template;
    if (added.length === 0 && request.stance === undefined) return template;
    const { rig, extents } = bundledRig(this.host, folder) as CompiledRig;
    const earlier = {
      template,
      extents: new Map(posesFor(rig, build).map((file, at) => [file, extents[build][at]])),
    };
    return composeTemplate(this.rig, build, request, earlier);
  }
}

export function bundledRig(host: Host, folder: string): Partial<CompiledRig> & { rig: Rig } {
  return remembered(bundledRigs, folder, () => {
    const path = join(host.compiledRigs, `${basename(folder)}.json`);
    return host.isFile(path)
      ? JSON.parse(host.readText(path).text)
      : { rig: readRig(readRigFiles(host, folder)) };
  });
}

function readPoseFolder(host: Host, folder: string): readonly TextFile[] {
  if (!host.isFolder(folder))
    throw new InputError({ file: folder, message: "there is no such folder of pose files" });
  return host.readTextFiles(folder, ".toml");
}
