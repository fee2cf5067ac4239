import { type Box, clamp, type Point } from "../../../pixels/geometry.ts";
import { fitView, follow } from "../scene/camera.ts";
import { type Stage, setStage } from "../scene/stage.ts";
import { type ControlAction, Controls } from "./controls.ts";
import type { StageView } from "./gl/view.ts";
import { byId } from "./hud/elements.ts";
import { Gallery } from "./hud/gallery.ts";
import { Hud } from "./hud/hud.ts";
import { showErrors } from "./hud/messages.ts";
import { connectStick } from "./hud/touch.ts";
import { loadActor, loadSite, RETRY_MS, type Site } from "./load.ts";
import type { PageSettings } from "./settings.ts";

const NIGHT_STEPS = 10;
/** In CSS pixels. Letters are five dots high, and cannot be read on a phone if these are smaller. */
const SMALLEST_DOT = 2;

/** A site as loaded, and the stage that was set from it. */
export interface Show {
  readonly site: Site;
  readonly stage: Stage;
}

/** @param player the folder of the character to play, if the site has it. */
export async function loadShow(settings: PageSettings, player?: string): Promise<Show> {
  const site = await loadSite();
  const folder = site.players.find(({ path }) => path === player) ?? site.players[0];
  const [[actor], guests, extras, animals] = await Promise.all(
    [[folder], site.guests, site.extras, site.animals].map((folders) => Promise.all(folders.map(loadActor))),
  );
  const count = settings.crowd ?? Math.max(site.scene.crowd.count, guests.length);
  const crowd = { ...site.scene.crowd, count };
  const scene = { ...site.scene, crowd, ...(settings.hasPeople ? {} : { people: [], animals: [] }) };
  const stage = setStage(scene, site.set, { player: actor, guests, extras, animals });
  stage.world.traffic.isScheduled = settings.hasTraffic;
  return { site, stage };
}

/** Joins the controls to the world, and the world to the screen. */
export class Game {
  show: Show;
  night: number;
  isLit = true;
  camera?: Box;
  readonly gallery = new Gallery();
  private readonly view: StageView;
  private readonly settings: PageSettings;
  private readonly controls = new Controls((action) => this.act(action));
  private readonly hud = new Hud((action, pointer) => this.controls.press(action, pointer));
  /** The folder of the character that was picked. Until one is, the site's first is played, whoever that becomes. */
  private chosen?: string;
  /** The last that was asked for, so that one who cannot be loaded does not bar the way to the rest. */
  private asked?: string;
  private retry?: ReturnType<typeof setTimeout>;
  /** Loads happen one after another, so that a slow one never undoes a later one. */
  private loading = Promise.resolve();

  constructor(view: StageView, show: Show, settings: PageSettings) {
    this.view = view;
    this.show = show;
    this.settings = settings;
    this.night = settings.night ?? show.site.scene.night;
    if (settings.at) this.movePlayerTo(settings.at);
    connectStick(this.controls);
  }

  step(ms: number): void {
    const stride = this.controls.poll();
    if (this.gallery.isOpen && stride) this.gallery.facing = stride.facing;
    this.show.stage.world.step(ms, this.gallery.isOpen ? undefined : stride, this.controls.isHeld("block"));
  }

  draw(): void {
    const { stage } = this.show;
    const { world } = stage;
    const size = fitView({ width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio });
    this.camera = follow(this.camera, world.player, size, world.scene);
    // In device pixels, so that the zoom is whole on any screen. Small print is a size smaller than the art.
    const { style } = document.documentElement;
    style.setProperty("--pixel", `${size.zoom / devicePixelRatio}px`);
    const dot = Math.max(Math.ceil(SMALLEST_DOT * devicePixelRatio), Math.ceil(size.zoom * 0.7));
    style.setProperty("--dot", `${dot / devicePixelRatio}px`);
    byId("scene").style.width = `calc(${size.width} * var(--pixel))`;

    this.view.draw(stage, this.camera, this);
    this.hud.update(world, this.camera, this.night, this.controls.device, this.gallery.isOpen);
    this.gallery.update(world.player.actor, world.time);
  }

  /** Swaps in the site's newest files. The player stays who and where they were, unless the start has moved. */
  reload(): void {
    this.whenLoaded(async () => {
      const show = await loadShow(this.settings, this.chosen).catch((error: unknown) => {
        clearTimeout(this.retry);
        this.retry = setTimeout(() => this.reload(), RETRY_MS);
        throw error;
      });
      const { player, scene } = this.show.stage.world;
      this.show = show;
      if (String(show.site.scene.start) === String(scene.start)) {
        this.movePlayerTo(player);
        show.stage.world.player.facing = player.facing;
      }
      if (show.site.scene.night !== scene.night) this.night = show.site.scene.night;
    });
  }

  movePlayerTo({ x, y }: Point): void {
    const { player, obstacles, scene } = this.show.stage.world;
    Object.assign(
      player,
      obstacles.nearestFree({ x: clamp(x, 0, scene.width - 1), y: clamp(y, 0, scene.height - 1) }),
    );
  }

  /** Resolves when nothing is being loaded. */
  settled(): Promise<void> {
    return this.loading;
  }

  private act(action: ControlAction): void {
    const { world } = this.show.stage;
    const shiftNight = (steps: number): void => {
      this.night = clamp(Math.round(this.night * NIGHT_STEPS + steps) / NIGHT_STEPS, 0, 1);
    };
    const effects: Record<ControlAction, () => void> = {
      jump: () => world.jump(),
      attack: () => world.attack(),
      roll: () => world.roll(),
      // It lasts while it is held, which each step asks.
      block: () => {},
      interact: () => world.interact(),
      character: () => this.whenLoaded(() => this.changeCharacter()),
      gallery: () => this.gallery.toggle(),
      lighting: () => {
        this.isLit = !this.isLit;
      },
      car: () => world.traffic.call(world.player),
      earlier: () => shiftNight(-1),
      later: () => shiftNight(1),
    };
    effects[action]();
  }

  private async changeCharacter(): Promise<void> {
    const { players } = this.show.site;
    const current = Math.max(
      0,
      players.findIndex(({ path }) => path === this.asked),
    );
    const next = players[(current + 1) % players.length];
    this.asked = next.path;
    this.show.stage.world.player.become(await loadActor(next));
    this.chosen = next.path;
  }

  private whenLoaded(job: () => Promise<void>): void {
    this.loading = this.loading.then(job).then(
      () => showErrors("loading", []),
      (error: Error) => showErrors("loading", [error.message]),
    );
  }
}
