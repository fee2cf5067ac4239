/** Folders of src/, lowest first. A folder imports from earlier rows, or from its own with no cycle. */
const LAYERS = [
  ["base", "pixels"],
  ["codecs", "template", "recipe"],
  ["rig", "motion", "import", "skin", "props"],
  ["mockup", "finish", "query", "crowd", "export", "animate"],
  ["project", "runtime"],
  ["hosts"],
  ["apps"],
];

const IN_NODE = ["hosts/node", "apps/cli", "apps/mcp", "apps/vite", "apps/playground/server"];
const IN_BROWSERS = ["hosts/browser", "apps/studio", "apps/playground/page", "apps/playground/scene"];

/** Besides `writing/`: the library's `writePng`, a page's writes once they are checked, and a crowd's clearing up. */
const MAY_WRITE_UNGUARDED = "^src/(project/writing/|hosts/node/(index|studio/folder|crowd/maker)\\.ts$)";

const inFolders = (names) => `^src/(${names.join("|")})/`;

const noUpwardImports = LAYERS.slice(0, -1).map((row, index) => ({
  name: `${row[0]}-imports-upward`,
  from: { path: inFolders(row) },
  to: { path: inFolders(LAYERS.slice(index + 1).flat()) },
}));

const rules = [
  ...noUpwardImports,
  { name: "cycle", from: {}, to: { circular: true } },
  { name: "folder-cycle", scope: "folder", from: { path: "^src/[^/]+$" }, to: { circular: true } },
  {
    name: "folder-without-a-layer",
    from: {},
    to: { path: "^src/[^/]+/", pathNot: inFolders(LAYERS.flat()) },
  },
  {
    name: "node-api-outside-node",
    from: { pathNot: inFolders([...IN_NODE, "project"]) },
    to: { dependencyTypes: ["core"] },
  },
  {
    name: "project-goes-round-its-host",
    from: { path: inFolders(["project"]) },
    to: { dependencyTypes: ["core"], pathNot: "^path$" },
  },
  { name: "browser-imports-node", from: { path: inFolders(IN_BROWSERS) }, to: { path: inFolders(IN_NODE) } },
  {
    name: "native-module-outside-node",
    from: { pathNot: inFolders(["hosts/node"]) },
    to: { path: "node_modules/sharp/" },
  },
  {
    name: "unguarded-write",
    from: { pathNot: MAY_WRITE_UNGUARDED },
    to: { path: "^src/project/writing/unguarded\\.ts$" },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
