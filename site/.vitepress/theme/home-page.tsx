import { useData, withBase } from "vitepress";
import { defineComponent, onBeforeMount, ref, type VNode } from "vue";
import { readSettings } from "../../../src/apps/playground/page/settings.ts";
import { FACINGS } from "../../../src/template/facing.ts";
import type { Showcase } from "../../gallery/model.ts";
import { PlayButton } from "./controls.tsx";
import { useFetched } from "./fetched.ts";
import { Sprite, stageFor } from "./sprite.tsx";

/** A target keeps VitePress's router from opening what is not its own page. */
const PLACES = [
  {
    title: "Tutorial",
    about: "Go from an empty folder to your own character walking in Phaser, in ten minutes.",
    link: "/docs/tutorial.html",
    picture: "tutorial-mantle.png",
  },
  {
    title: "Gallery",
    about: "See every item, move and creature in motion, and copy the line that gets it.",
    link: "/gallery.html",
    picture: "bestiary.png",
  },
  {
    title: "Studio",
    about: "Dress, draw, animate and export in your browser, with nothing to install.",
    link: "/studio/",
    picture: "studio-dress.png",
    target: "_self",
  },
  {
    title: "Playground",
    about: "Walk, run and fight on a lit rooftop, with a keyboard, a gamepad or a touch screen.",
    link: "/playground/",
    picture: "playground-dusk.png",
    target: "_self",
  },
];

export const HomePage = defineComponent(() => {
  const { site } = useData();
  const { data } = useFetched<Showcase>("home.json");
  onBeforeMount(forwardToPlayground);

  return () => (
    <main class="home">
      <header>
        <h1>Animated pixel characters, from a few lines of text</h1>
        <p>{site.value.description} The sheets are ready for Godot, Phaser and other engines.</p>
        <nav aria-label="Start">
          <a href={withBase("/docs/tutorial.html")}>Start the tutorial</a>
          <a href={withBase("/about.html")}>Install it</a>
          <a href={withBase("/docs/")}>Read the manual</a>
        </nav>
      </header>
      <div class="showcase">{data.value && <Demonstration showcase={data.value} />}</div>
      <ul class="places">
        {PLACES.map(({ title, about, link, picture, target }) => (
          <li key={title}>
            <a href={withBase(link)} target={target}>
              <img src={withBase(`/docs/images/${picture}`)} alt="" loading="lazy" />
              <h2>{title}</h2>
              <p>{about}</p>
            </a>
          </li>
        ))}
      </ul>
    </main>
  );
});

/** A recipe, beside what it makes. */
const Demonstration = defineComponent(
  (props: { showcase: Showcase }) => {
    const chosen = ref(0);
    return () => {
      const { recipe, cards } = props.showcase;
      const { name, reel } = cards[chosen.value];
      return [
        <pre key="recipe">{highlighted(recipe)}</pre>,
        <div key="result" class="result">
          <div class="figures" style={stageFor(cards.map((card) => card.reel))}>
            {FACINGS.map((facing) => (
              <div key={facing} class="frame">
                <div class="stage">
                  <Sprite reel={reel} view={facing} label={`${name}, facing ${facing}`} />
                </div>
              </div>
            ))}
          </div>
          <div class="choices" role="radiogroup" aria-label="Animation">
            {cards.map((card, at) => (
              <label key={card.name}>
                <input
                  type="radio"
                  name="animation"
                  checked={at === chosen.value}
                  onChange={() => choose(at)}
                />
                {card.name}
              </label>
            ))}
          </div>
          <PlayButton />
        </div>,
      ];
    };
    function choose(at: number): void {
      chosen.value = at;
    }
  },
  { props: ["showcase"] },
);

function highlighted(recipe: string): (VNode | string)[] {
  return recipe.split(/(".*?")/).map((piece, at) => (at % 2 ? <b key={at}>{piece}</b> : piece));
}

/** People have stored links that give the playground's settings to the top of the site, as in `/?night=1`. */
function forwardToPlayground(): void {
  const [asked, usual] = [location.search, ""].map((query) => JSON.stringify(readSettings(query)));
  if (asked !== usual) location.replace(withBase(`/playground/${location.search}`));
}
