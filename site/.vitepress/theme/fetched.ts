import { withBase } from "vitepress";
import { onMounted, type Ref, ref, shallowRef } from "vue";

/** One of the lists in `sprites/`, once the page has it. */
export function useFetched<T>(file: string): { data: Ref<T | undefined>; hasFailed: Ref<boolean> } {
  const data = shallowRef<T>();
  const hasFailed = ref(false);
  onMounted(async () => {
    try {
      data.value = await (await fetch(withBase(`/sprites/${file}`), { cache: "no-cache" })).json();
    } catch {
      hasFailed.value = true;
    }
  });
  return { data, hasFailed };
}
