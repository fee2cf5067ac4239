// What the Vite plugin's imports give. A wildcard matches only an ending, so `sheet` or `pack` comes last.

declare module "*?sheet" {
  const files: import("spriteskin/runtime").SheetFiles;
  export default files;
}

declare module "*&sheet" {
  const files: import("spriteskin/runtime").SheetFiles;
  export default files;
}

declare module "*?pack" {
  const url: string;
  export default url;
}

declare module "*&pack" {
  const url: string;
  export default url;
}
