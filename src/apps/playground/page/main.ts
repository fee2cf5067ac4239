import type { SiteNews } from "../scene/site.ts";
import { Game, loadShow } from "./game.ts";
import { StageView } from "./gl/view.ts";
import { byId } from "./hud/elements.ts";
import { showErrors, showNotice } from "./hud/hud.ts";
import { remoteFor } from "./remote.ts";
import { readSettings } from "./settings.ts";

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
  const game = new Game(view, await loadShow(settings), settings);
  game.draw();
  showNotice();
  followEdits(game);
  if (settings.isManual) Object.assign(window, { playground: remoteFor(game, view) });
  else play(game, performance.now());
}

function play(game: Game, before: number): void {
  requestAnimationFrame((now) => {
    game.step(Math.max(0, Math.min(LONGEST_FRAME_MS, now - before)));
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
    showErrors(news.errors);
    if (news.revision !== revision) game.reload();
    revision = news.revision;
  });
}

start().catch((error: Error) => showNotice(`The playground could not start: ${error.message}`));
