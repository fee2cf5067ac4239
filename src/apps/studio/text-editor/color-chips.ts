import { Decoration, MatchDecorator, ViewPlugin } from "@codemirror/view";

const HEX_STRINGS = new MatchDecorator({
  regexp: /"(#(?:[0-9a-f]{3}){1,2})"/gi,
  decoration: ([, hex]) => Decoration.mark({ class: "color-chip", attributes: { style: `--chip: ${hex}` } }),
});

/** Shows each colour in the text beside its hex. */
export const colorChips = ViewPlugin.define(
  (view) => ({
    chips: HEX_STRINGS.createDeco(view),
    update(update): void {
      this.chips = HEX_STRINGS.updateDeco(update, this.chips);
    },
  }),
  { decorations: ({ chips }) => chips },
);
