import { remembered } from "../base/remembered.ts";
import { type TextFile, withoutConventions } from "../base/text-file.ts";
import { TomlSource } from "../recipe/edit/source.ts";
import { cameraFor } from "../rig/camera-poser.ts";
import { bodyOf, Placer, type RigBody } from "../rig/lay-out.ts";
import type { Rig } from "../rig/model.ts";
import { Poser } from "../rig/pose/inherit.ts";
import type { PoseFile, RigPose } from "../rig/pose/model.ts";
import { createPoseReader } from "../rig/read/pose-file.ts";
import { LayerReader } from "../rig/read/pose-keys.ts";
import { stemOf } from "../rig/read/rig.ts";
import { type Playing, repertoireOf } from "../rig/repertoire.ts";
import { twinName } from "../template/body-plan.ts";
import { POSED_FACINGS, TOP_DOWN } from "../template/camera.ts";
import { FACINGS, type Facing, looksLeft, twinOf } from "../template/facing.ts";
import type { RigRequest } from "../template/request.ts";

/** One build of a rig, with what a recipe asks of it: the figure that an animation is tried on. */
export class Actor {
  readonly rig: Rig;
  readonly request: RigRequest;
  readonly body: RigBody;
  readonly readPose: ReturnType<typeof createPoseReader>;
  readonly layers: LayerReader;

  /** @param like one of the same body, which holds other things. Resizing a creature's stamps takes long. */
  constructor(rig: Rig, build: string, request: RigRequest = {}, like?: Actor) {
    const { skeleton, stamps } = rig;
    const camera = cameraFor(skeleton.cameras[request.camera ?? TOP_DOWN.name], rig.builds[build]);
    this.rig = rig;
    this.request = request;
    this.body =
      like?.body ?? bodyOf({ ...rig, skeleton: { ...skeleton, camera } }, build, request.proportions);
    this.readPose = like?.readPose ?? createPoseReader(skeleton, stamps);
    this.layers = like?.layers ?? new LayerReader(skeleton, stamps, Object.keys(skeleton.shapes));
  }

  /** Those that a pose file may name. */
  get facings(): readonly Facing[] {
    return this.rig.skeleton.isMirrored ? POSED_FACINGS : FACINGS;
  }
}

/** A pose file's text, as an actor would play it from a `poses` folder. It never changes: an edit gives a new text. */
export class PoseDraft {
  readonly actor: Actor;
  readonly source: TextFile;
  readonly playing: Playing;
  readonly placer: Placer;
  private readonly posers = new Map<string, Poser>();
  private parsed?: TomlSource;

  /** @throws InputError with the text's faults. */
  constructor(actor: Actor, source: TextFile, file = actor.readPose(source, stemOf(source.path))) {
    const { rig, body, request } = actor;
    const added = [...rig.added.filter(({ name }) => name !== file.name), file];
    this.actor = actor;
    this.source = source;
    [this.playing] = repertoireOf({ ...rig, added }, body.name, request, file.name);
    this.placer = new Placer(body, this.playing);
  }

  get file(): PoseFile {
    return this.playing.file;
  }

  /** Where everything stands in the text. */
  get toml(): TomlSource {
    this.parsed ??= new TomlSource(withoutConventions(this.source.text));
    return this.parsed;
  }

  withText(text: string): PoseDraft {
    return text === this.source.text ? this : new PoseDraft(this.actor, { ...this.source, text });
  }

  /** A frame as its tables add up under one facing's name, with no hold, `swap` or `view` applied. */
  writtenAt(position: number, facing: Facing, build = this.actor.body.name): RigPose {
    const { skeleton } = this.actor.rig;
    const poser = remembered(this.posers, build, () => new Poser(skeleton, this.playing, build));
    return poser.inherited(position, facing);
  }

  /** The facing whose tables pose one that is shown. A mirrored skeleton, a left hand or a `view` makes it another. */
  tableFacing(position: number, facing: Facing, key?: string): Facing {
    const posed = this.placer.posedAs(facing);
    const own = this.playing.isLeftHanded ? twinOf(posed) : posed;
    return key === "look" ? own : (this.writtenAt(position, own).view ?? own);
  }

  /** What a joint or a limb that is shown is called in the pose that is solved. It works both ways. */
  posedName(facing: Facing, name: string): string {
    return this.actor.rig.skeleton.isMirrored && looksLeft(facing) ? twinName(name) : name;
  }

  /** The key that moves a joint or a limb that is shown. Sides may have been traded on the way. It works both ways. */
  keyName(position: number, facing: Facing, name: string): string {
    const posed = this.posedName(facing, name);
    const kind = this.actor.rig.skeleton.limbs.find((limb) => limb.name === posed)?.kind;
    const { swap } = this.writtenAt(position, this.tableFacing(position, facing));
    const isSwapped = kind !== undefined && swap.includes(kind);
    return isSwapped === this.playing.isLeftHanded ? posed : twinName(posed);
  }
}
