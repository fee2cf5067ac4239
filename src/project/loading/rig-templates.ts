import { basename, join } from "node:path";
import { InputError } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import type { TextFile } from "../../base/text-file.ts";
import { withEstimates } from "../../import/estimate/template.ts";
import type { Located } from "../../recipe/model.ts";
import { type Composed, Composer } from "../../rig/compose.ts";
import type { Rig } from "../../rig/model.ts";
import { readRig, withPoses } from "../../rig/read/rig.ts";
import { type Playing, repertoireOf } from "../../rig/repertoire.ts";
import { proportionsFor } from "../../rig/shape/physique.ts";
import { TOP_DOWN } from "../../template/camera.ts";
import { withFaces } from "../../template/faces.ts";
import type { Mount, Template, TemplateRig } from "../../template/model.ts";
import { usualProportion } from "../../template/proportions.ts";
import type { RigRequest } from "../../template/request.ts";
import { seatedOn } from "../../template/seat.ts";
import { pixelCountOf } from "../../template/steps.ts";
import type { Host } from "../host/host.ts";
import { ComposedStore, storeName } from "./composed-store.ts";
import { recentComposers, recentTemplates } from "./recent-bodies.ts";
import { bundledRigFolders, locateRig, readRigFiles } from "./rigs.ts";

export interface RigOptions extends RigRequest {
  /** Each `.toml` file in these folders adds an animation, or replaces the one of its name. */
  readonly poseFolders?: readonly string[];
  /** Pose files that a sheet carried, which those in `poseFolders` replace. */
  readonly poses?: readonly TextFile[];
}

/** Read once, since a crowd composes them in many proportions. */
const bundledRigs = new Map<string, Rig>();
/** Numbers the builds that have files of the user's. Those may be edited, so no two such builds count as alike. */
let ownBuilds = 0;

/** @param reference as `templateNamed` gives it, so a bundled name here is always the bundled template. */
export function loadRigTemplate(
  host: Host,
  reference: string,
  { poseFolders, poses, ...request }: RigOptions = {},
): Template {
  return withFaces(new RigBuild(host, reference, { poseFolders, poses }).ask(request));
}

/**
 * One build of a rig, which composes what it is asked for. The package has the bundled builds' usual animations and
 * stances composed already, so only the rest is left to do.
 */
export class RigBuild implements TemplateRig {
  readonly rig: Rig;
  /** As it was asked for, and the rig's folder and the build that this came to. */
  readonly reference: string;
  readonly folder: string;
  readonly build: string;
  private readonly host: Host;
  private readonly isBundled: boolean;
  /** The same for two that compose alike. */
  private readonly identity: string;
  private readonly seated = new WeakMap<Mount, WeakMap<Template, Template>>();
  private readonly repertoires = new Map<string, Playing[]>();
  private readonly stores = new Map<string | undefined, ComposedStore | undefined>();

  constructor(host: Host, reference: string, { poses = [], poseFolders = [] }: RigOptions) {
    const { folder, build } = locateRig(host, reference);
    const added = [...poses, ...poseFolders.flatMap((one) => readPoseFolder(host, one))];
    this.host = host;
    this.reference = reference;
    this.folder = folder;
    this.build = build;
    this.isBundled = bundledRigFolders(host).get(build) === folder;
    this.rig = withPoses(
      this.isBundled ? bundledRig(host, folder) : readRig(readRigFiles(host, folder)),
      added,
    );
    this.identity = this.isBundled && added.length === 0 ? join(folder, build) : String(ownBuilds++);
  }

  get scale(): number {
    return this.rig.builds[this.build].scale;
  }

  keyOf(request: RigRequest): string {
    return JSON.stringify([this.bodyOf(request), Object.values(this.variantsOf(request))]);
  }

  variantsOf(request: RigRequest): Record<string, string> {
    return Object.fromEntries(this.repertoire(request).map(({ file, variant }) => [file.name, variant]));
  }

  /** By animation: the item that appears in the hand, where the request does not say what is held. */
  toolsOf(request: RigRequest): { animation: string; tool: Located<string> }[] {
    return this.repertoire(request).flatMap(({ file: { name, tool } }) =>
      tool && !request.handsIn?.[name] ? { animation: name, tool } : [],
    );
  }

  ask(request: RigRequest, mount?: Mount): Template {
    if (mount && request.isRiding) {
      const rider = this.ask(request);
      return remembered(
        remembered(this.seated, mount, () => new WeakMap()),
        rider,
        () => seatedOn(mount, rider),
      );
    }
    return recentTemplates.get(`${this.identity} ${this.keyOf(request)}`, () => {
      const template = this.compose(request);
      return { template, pixels: pixelCountOf(template) };
    }).template;
  }

  private compose(request: RigRequest): Template {
    const body = this.bodyOf(request);
    const composer = recentComposers.get(
      `${this.identity} ${JSON.stringify(body)}`,
      () => new Composer(this.rig, this.build, body),
    );
    const isStored = this.isBundled && Object.keys(body).length === 0;
    const template = composer.compose(
      request,
      isStored ? (variant) => this.stored(variant, request) : undefined,
    );
    return {
      ...withEstimates(template),
      rig: this,
      request: { ...request, proportions: undefined, ...body },
    };
  }

  /** A template holds its rig, and the rig its templates, which JSON cannot follow. */
  toJSON(): string {
    return this.build;
  }

  private repertoire(request: RigRequest): Playing[] {
    const { posture, moves = [], stance, hands, handsIn, isRiding } = request;
    const key = JSON.stringify([posture, moves, stance, hands, handsIn, isRiding]);
    return remembered(this.repertoires, key, () => repertoireOf(this.rig, this.build, request));
  }

  /** The proportions and the camera, without whatever would change nothing. */
  private bodyOf({ proportions = {}, camera }: RigRequest): RigRequest {
    const changed = proportionsFor(this.rig.skeleton)
      .map((name) => [name, proportions[name] ?? usualProportion(name)] as const)
      .filter(([name, value]) => value !== usualProportion(name));
    return {
      ...(changed.length > 0 && { proportions: Object.fromEntries(changed.sort()) }),
      ...(camera !== undefined && camera !== TOP_DOWN.name && { camera }),
    };
  }

  private stored(variant: string, { hands = {} }: RigRequest): Composed | undefined {
    const usual = this.storeOf(undefined);
    if (!usual) return undefined;
    const stances = [hands.left, hands.right].flatMap((held) => held?.stance ?? []);
    for (const stance of [undefined, ...stances.filter((name) => Object.hasOwn(this.rig.stances, name))]) {
      const found = this.storeOf(stance)?.find(variant, usual);
      if (found) return found;
    }
    return undefined;
  }

  private storeOf(stance: string | undefined): ComposedStore | undefined {
    const { host } = this;
    return remembered(this.stores, stance, () => {
      const bytes = host.bytesAt(join(host.compiledRigs, storeName(this.build, stance)));
      return bytes && new ComposedStore(bytes, host.zlib);
    });
  }
}

export function bundledRig(host: Host, folder: string): Rig {
  return remembered(bundledRigs, folder, () => {
    const path = join(host.compiledRigs, `${basename(folder)}.json`);
    return host.isFile(path) ? JSON.parse(host.readText(path).text) : readRig(readRigFiles(host, folder));
  });
}

function readPoseFolder(host: Host, folder: string): readonly TextFile[] {
  if (!host.isFolder(folder))
    throw new InputError({ file: folder, message: "there is no such folder of pose files" });
  return host.readTextFiles(folder, ".toml");
}
