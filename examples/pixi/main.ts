import { AnimatedSprite, Application, CanvasSource, Rectangle, Texture } from "pixi.js";
import { loadPack, PixiSheet, velocityOf } from "spriteskin/runtime";
import packUrl from "./hero.toml?anims=walk&wear=headwear&pack";

const TEAMS = ["#c43f4b", "#e0b040", "#3f6fc4"];
const WALKING_RIGHT = { anims: ["walk"], facings: ["side"] } as const;

async function start(): Promise<void> {
  const app = new Application();
  await app.init({ width: 800, height: 450, background: "#8fb08a", roundPixels: true });
  app.stage.scale.set(5);

  const figure = (await loadPack(packUrl)).figure();
  const sheet = figure.sheet(WALKING_RIGHT);
  const textures = new PixiSheet({ CanvasSource, Rectangle, Texture }, sheet);
  const hero = new AnimatedSprite({ ...textures.animation("walk/side"), x: 40, y: 60, autoPlay: true });
  app.stage.addChild(hero);
  app.ticker.add(({ deltaMS }) => {
    hero.x = (hero.x + (velocityOf(sheet.json, "walk", "side").x * deltaMS) / 1000) % 160;
  });

  const hats = figure.wardrobe.filter(({ slot }) => slot === "headwear");
  let clicks = 0;
  app.canvas.addEventListener("click", () => {
    const dressed = figure
      .wear(hats[clicks % hats.length].name)
      .recolor({ team: TEAMS[clicks % TEAMS.length] });
    textures.replace(dressed.sheet(WALKING_RIGHT));
    clicks++;
  });
  document.body.append(app.canvas);
}

start();
