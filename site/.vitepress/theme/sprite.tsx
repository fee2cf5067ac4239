import { withBase } from "vitepress";
import { computed, defineComponent, onMounted, onUnmounted, ref, shallowRef, watch, watchEffect } from "vue";
import type { Reel } from "../../gallery/model.ts";
import { cellAt, playback, type View, watchClock } from "./playback.ts";

interface Props {
  readonly reel: Reel;
  readonly view: View;
  readonly label: string;
}

/** Plays a reel on a `.stage`. It loads its sheet and draws only while it is in sight, or nearly. */
export const Sprite = defineComponent(
  (props: Props) => {
    const canvas = ref<HTMLCanvasElement>();
    const isNear = ref(false);
    const sheet = shallowRef<HTMLImageElement>();

    let observer: IntersectionObserver;
    onMounted(() => {
      const look = (entries: IntersectionObserverEntry[]): void => {
        isNear.value = entries[entries.length - 1].isIntersecting;
      };
      observer = new IntersectionObserver(look, { rootMargin: "300px" });
      if (canvas.value) observer.observe(canvas.value);
    });
    onUnmounted(() => observer?.disconnect());

    watch([isNear, () => props.reel], ([near, { file }], _, onCleanup) => {
      sheet.value = undefined;
      if (!near) return;
      const image = new Image();
      image.onload = () => {
        sheet.value = image;
      };
      image.src = withBase(`/sprites/${file}`);
      onCleanup(watchClock());
      onCleanup(() => {
        image.onload = null;
      });
    });

    // Being numbers, these wake the drawing only when the frame changes.
    const cell = computed(() => cellAt(props.reel, props.view, playback.time));
    const [row, column] = [computed(() => cell.value.row), computed(() => cell.value.column)];
    watchEffect(
      () => {
        const context = sheet.value && canvas.value?.getContext("2d");
        if (!sheet.value || !context) return;
        const { width, height } = props.reel;
        context.clearRect(0, 0, width, height);
        context.drawImage(sheet.value, -column.value * width, -row.value * height);
      },
      { flush: "post" },
    );

    return () => {
      const { width, height, ground } = props.reel;
      const style = { "--width": width, "--ground": ground };
      return <canvas ref={canvas} role="img" aria-label={props.label} {...{ width, height, style }} />;
    };
  },
  { props: ["reel", "view", "label"] },
);

/** The CSS variables of stages that hold any of these reels, with all their feet on one line. */
export function stageFor(reels: readonly Reel[]): Record<string, number | string> {
  const most = (measure: (reel: Reel) => number): number => Math.max(...reels.map(measure));
  return {
    "--widest": most(({ width }) => width),
    "--above": most(({ ground }) => ground),
    "--below": most(({ height, ground }) => height - ground),
    "--dot": `${playback.dot}px`,
  };
}
