import spriteskin from "spriteskin/vite";
import { defineConfig } from "vite";

export default defineConfig({ plugins: [spriteskin()] });
