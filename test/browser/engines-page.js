// Runs in Chromium. Each function loads exports as the manual says to, and reports what the engine showed.

const STEP_MS = 10;
const SIDE = 256;

function pixelsOf(source, { width, height } = { width: SIDE, height: SIDE }) {
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(source, 0, 0);
  const bytes = context.getImageData(0, 0, width, height).data;
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Steps through time, and returns each frame that was shown with its picture and how long it stayed. */
function watch({ duration, frameName, advance, draw }) {
  const shown = [];
  advance(STEP_MS / 2);
  for (let time = 0; time < duration; time += STEP_MS) {
    if (shown.at(-1)?.name !== frameName()) shown.push({ name: frameName(), ms: 0, ...draw() });
    shown.at(-1).ms += STEP_MS;
    advance(STEP_MS);
  }
  return shown;
}

async function startPhaser(version, preload) {
  const Phaser = await import(`./phaser-${version}.js`);
  const scene = await new Promise((resolve) => {
    const hooks = {
      preload() {
        preload(this.load);
      },
      create() {
        resolve(this);
      },
    };
    const config = { width: SIDE, height: SIDE, pixelArt: true, transparent: true, banner: false };
    new Phaser.Game({ ...config, type: Phaser.WEBGL, audio: { noAudio: true }, scene: hooks });
  });
  scene.game.loop.stop();
  return scene;
}

function watchPhaser(scene, { key, duration }) {
  const sprite = scene.add.sprite(SIDE / 2, SIDE / 2);
  const heard = [];
  const onFrame = () => heard.push(...sprite.frame.customData.events);
  sprite.on("animationstart", onFrame).on("animationupdate", onFrame).play(key);
  const shown = watch({
    duration,
    frameName: () => sprite.frame.name,
    advance: (ms) => sprite.anims.update(0, ms),
    draw: () => {
      scene.game.step(0, 0);
      return { pixels: pixelsOf(scene.game.canvas), events: sprite.frame.customData.events };
    },
  });
  const loops = sprite.anims.isPlaying;
  const corner = [sprite.displayOriginX, sprite.displayOriginY];
  const hasNormals = sprite.texture.dataSource.length > 0;
  const velocity = sprite.texture.customData.velocity?.[key];
  sprite.destroy();
  return { shown, loops, hasNormals, heard, corner, velocity };
}

export async function phaser(folder, names, clips, version) {
  const scene = await startPhaser(version, (load) => {
    load.setPath(folder);
    for (const name of names) load.pack(name, `${encodeURIComponent(name)}/phaser-pack.json`);
  });
  return clips.map((clip) => watchPhaser(scene, clip));
}

export async function phaserAseprite(folder, names, clips, version) {
  const scene = await startPhaser(version, (load) => {
    for (const name of names) {
      const url = `${folder}/${encodeURIComponent(name)}`;
      load.aseprite(name, `${url}/sheet.png`, `${url}/aseprite.json`);
    }
  });
  for (const name of names) scene.anims.createFromAseprite(name);
  return clips.map((clip) => watchPhaser(scene, clip));
}

export async function pixi(folder, names, clips) {
  const { AnimatedSprite, Assets, autoDetectRenderer, Container } = await import("./pixi.js");
  const renderer = await autoDetectRenderer({
    width: SIDE,
    height: SIDE,
    backgroundAlpha: 0,
    preference: "webgl",
  });
  const data = { textureOptions: { scaleMode: "nearest" } };
  const sheets = {};
  for (const name of names)
    sheets[name] = await Assets.load({ src: `${folder}/${encodeURIComponent(name)}/pixi.json`, data });

  return clips.map(({ name, key, duration }) => {
    const { animations, data: json } = sheets[name];
    const sprite = new AnimatedSprite({
      textures: animations[key],
      loop: json.clips[key].loop,
      autoUpdate: false,
    });
    const stage = new Container({ children: [sprite] });
    sprite.position.set(SIDE / 2, SIDE / 2);
    sprite.play();
    const shown = watch({
      duration,
      frameName: () => sprite.texture.label,
      advance: (ms) => sprite.update({ deltaTime: (ms * 60) / 1000 }),
      draw: () => {
        renderer.render(stage);
        return { pixels: pixelsOf(renderer.canvas), events: json.frames[sprite.texture.label].events };
      },
    });
    sprite.update({ deltaTime: 1 });
    return { shown, loops: sprite.playing };
  });
}

/** Chromium's own decoder, for a GIF or an animated PNG. */
export async function decode(url, type) {
  const decoder = new ImageDecoder({ data: await (await fetch(url)).arrayBuffer(), type });
  await decoder.tracks.ready;
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const shown = [];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const size = { width: image.displayWidth, height: image.displayHeight };
    shown.push({ ms: Math.round(image.duration / 1000), pixels: pixelsOf(image, size) });
    image.close();
  }
  return { shown, loops: repetitionCount === Number.POSITIVE_INFINITY };
}
