import { defineComponent, ref } from "vue";
import type { Card } from "../../gallery/model.ts";
import type { View } from "./playback.ts";
import { Sprite } from "./sprite.tsx";

const NOTICE_MS = 1500;

export const GalleryCard = defineComponent(
  (props: { card: Card; view: View }) => {
    const notice = ref("");
    async function copy(line: string, button: Node): Promise<void> {
      try {
        await navigator.clipboard.writeText(line);
        notice.value = "Copied";
        setTimeout(() => {
          notice.value = "";
        }, NOTICE_MS);
      } catch {
        // The clipboard may be refused, and a page on plain HTTP has none, so the line is left ready to copy.
        getSelection()?.selectAllChildren(button);
      }
    }

    return () => {
      const { name, about, line, reel } = props.card;
      return (
        <li class="card">
          <div class="frame">
            <div class="stage">
              <Sprite reel={reel} view={props.view} label={name} />
            </div>
            <output>{notice.value}</output>
          </div>
          <strong>{name}</strong>
          {about && <p>{about}</p>}
          {line && (
            <button
              type="button"
              title="Copy this line"
              aria-label={`Copy ${line}`}
              onClick={(event) => copy(line, event.currentTarget as Node)}
            >
              {line}
            </button>
          )}
        </li>
      );
    };
  },
  { props: ["card", "view"] },
);
