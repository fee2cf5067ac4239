import type { Theme } from "vitepress";
import DefaultTheme from "vitepress/theme-without-fonts";
import { GalleryPage } from "./gallery-page.tsx";
import { HomePage } from "./home-page.tsx";
import "./manual.css";
import "./home.css";
import "./gallery.css";

export default {
  extends: DefaultTheme,
  // The files in site/pages name these as their layouts.
  enhanceApp: ({ app }) => void app.component("HomePage", HomePage).component("GalleryPage", GalleryPage),
} satisfies Theme;
