import { withBase } from "vitepress";
import { computed, defineComponent, onMounted, reactive, type VNode, watch } from "vue";
import { isFacing } from "../../../src/template/facing.ts";
import type { Card, Section } from "../../gallery/model.ts";
import { FacingChoice, PlayButton } from "./controls.tsx";
import { useFetched } from "./fetched.ts";
import { GalleryCard } from "./gallery-card.tsx";
import type { View } from "./playback.ts";
import { stageFor } from "./sprite.tsx";

/** Times the area of a group's median card. */
const OUTSIZE = 3;
const ALL = "All";
const DEFAULTS = { filter: "", show: ALL, facing: "down_side" as View };

export const GalleryPage = defineComponent(() => {
  const { data, hasFailed } = useFetched<Section[]>("gallery.json");
  const choices = useChoices();
  const matching = computed(() => data.value?.map((section) => filtered(section, choices.filter)) ?? []);
  const choose = (change: Partial<typeof DEFAULTS>): void => void Object.assign(choices, change);

  return () => {
    const named = (title: string): Section[] =>
      matching.value.filter((one) => [ALL, one.title].includes(title));
    const chosen = named(choices.show).length > 0 ? choices.show : ALL;
    const shown = named(chosen).filter(({ groups }) => groups.length > 0);
    return (
      <main class="gallery">
        <h1>Gallery</h1>
        <p>
          Everything here comes with spriteskin. Press the line under a picture to copy it for your recipe.
        </p>
        {data.value && (
          <div class="toolbar">
            <input
              type="search"
              aria-label="Filter"
              placeholder="Filter: sword, pirate, cat…"
              value={choices.filter}
              onInput={({ target }) => choose({ filter: (target as HTMLInputElement).value })}
            />
            <div class="choices kinds" role="radiogroup" aria-label="Show">
              {[ALL, ...matching.value.map(({ title }) => title)].map((show) => (
                <label key={show}>
                  <input
                    type="radio"
                    name="show"
                    checked={show === chosen}
                    onChange={() => choose({ show })}
                  />
                  {show} <small>{countOf(named(show))}</small>
                </label>
              ))}
            </div>
            <FacingChoice view={choices.facing} choose={(facing) => choose({ facing })} />
            <PlayButton />
          </div>
        )}
        <p role="status">
          {hasFailed.value && "The gallery could not be loaded. Reload the page to try again."}
          {data.value && shown.length === 0 && `Nothing here matches “${choices.filter}”.`}
        </p>
        {shown.map((section) => (
          <SectionView key={section.title} section={section} view={choices.facing} />
        ))}
      </main>
    );
  };
});

function SectionView({ section, view }: { section: Section; view: View }): VNode {
  return (
    <section>
      <h2>{section.title}</h2>
      <p>
        {section.about} <a href={withBase(`/${section.page}`)}>Read more in the manual.</a>
      </p>
      {section.groups.map(({ title, cards }) => (
        <section key={title}>
          <h3>{title.replaceAll("_", " ")}</h3>
          {bySize(cards).map((alike) => (
            <ul key={alike[0].name} style={stageFor(alike.map(({ reel }) => reel))}>
              {alike.map((card) => (
                <GalleryCard key={card.name} card={card} view={view} />
              ))}
            </ul>
          ))}
        </section>
      ))}
    </section>
  );
}

/** The cards of a list are all one size, so an ogre is listed apart from the elves. */
function bySize(cards: readonly Card[]): Card[][] {
  const areaOf = ({ reel }: Card): number => reel.width * reel.height;
  const most = OUTSIZE * cards.map(areaOf).sort((a, b) => a - b)[cards.length >> 1];
  const lists = [cards.filter((card) => areaOf(card) <= most), cards.filter((card) => areaOf(card) > most)];
  return lists.filter(({ length }) => length > 0);
}

/** They are kept in the address, so that a view can be linked to. */
function useChoices(): typeof DEFAULTS {
  const choices = reactive({ ...DEFAULTS });
  onMounted(() => {
    const { filter = "", show = ALL, facing = "" } = Object.fromEntries(new URLSearchParams(location.search));
    Object.assign(choices, { filter, show }, (isFacing(facing) || facing === "turning") && { facing });
  });
  watch(choices, () => {
    const url = new URL(location.href);
    const changed = Object.entries(choices).filter(([key, value]) => value !== Reflect.get(DEFAULTS, key));
    url.search = String(new URLSearchParams(changed));
    history.replaceState(history.state, "", url);
  });
  // The toolbar stays in sight, so the page may be far past the start of the new results.
  watch([() => choices.filter, () => choices.show], () => scrollTo(0, 0));
  return choices;
}

/** The cards for which each word of the filter is in the name, or starts another word. */
function filtered(section: Section, filter: string): Section {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const wanted = wordsOf(filter);
  const groups = section.groups.map(({ title, cards }) => ({
    title,
    cards: cards.filter(({ name, about, tags = [] }) => {
      const words = wordsOf([section.title, title, name, about, ...tags].join(" "));
      return wanted.every((start) => name.includes(start) || words.some((word) => word.startsWith(start)));
    }),
  }));
  return { ...section, groups: groups.filter(({ cards }) => cards.length > 0) };
}

function countOf(sections: readonly Section[]): number {
  return sections.flatMap(({ groups }) => groups).flatMap(({ cards }) => cards).length;
}
