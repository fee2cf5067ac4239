import { clamp } from "../../../pixels/geometry.ts";
import type { SiteNews } from "../scene/site.ts";
import { Game, loadShow, type Show } from "./game.ts";
import { StageView } from "./gl/view.ts";
import { byId } from "./hud/elements.ts";
import { showErrors, showNotice } from "./hud/messages.ts";
import { RETRY_MS } from "./load.ts";
import { remoteFor } from "./remote.ts";
import { type PageSettings, readSettings } from "./settings.ts";

/** After a longer gap, as when the tab was hidden, the world carries on from where it was. */
const LONGEST_FRAME_MS = 100;

async function start(): Promise<void> {
  const settings = readSettings(location.search);
  const view = await StageView.create(byId("scene") as HTMLCanvasElement);
  if (!view) {
    showNotice(
      "The playground needs WebGL2, and this browser does not offer it. Turn on graphics acceleration in its settings, or try another browser.",
    );
    return;
  }
  const game = new Game(view, await firstShow(settings), settings);
  game.draw();
  showNotice();
  followEdits(game);
  if (settings.isManual) Object.assign(window, { playground: remoteFor(game, view) });
  else play(game, performance.now());
}

/** Keeps trying, since a connection may come back, and a file may be mended. */
async function firstShow(settings: PageSettings): Promise<Show> {
  for (;;) {
    try {
      return await loadShow(settings);
    } catch (error) {
      showNotice(`The playground could not start, and is trying again: ${(error as Error).message}`);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

function play(game: Game, before: number): void {
  requestAnimationFrame((now) => {
    game.step(clamp(now - before, 0, LONGEST_FRAME_MS));
    game.draw();
    play(game, now);
  });
}

function followEdits(game: Game): void {
  const { events } = game.show.site;
  if (!events) return;
  let { revision } = game.show.site;
  new EventSource(events).addEventListener("message", ({ data }) => {
    const news: SiteNews = JSON.parse(data);
    showErrors("building", news.errors);
    if (news.revision !== revision) game.reload();
    revision = news.revision;
  });
}

start().catch((error: Error) => showNotice(`The playground could not start: ${error.message}`));
