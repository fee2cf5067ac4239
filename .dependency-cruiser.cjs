/** Folders of src/, lowest first. A folder imports from earlier rows, or from its own with no cycle. */
const LAYERS = [
  ["input", "pixels"],
  ["codecs", "template", "recipe"],
  ["rig", "import", "skin", "props"],
  ["fit", "finish", "query", "export", "crowd"],
  ["node", "scene", "runtime"],
  ["cli", "mcp", "studio", "playground"],
];

const inFolders = (names) => `^src/(${names.join("|")})/`;

const noUpwardImports = LAYERS.slice(0, -1).map((row, index) => ({
  name: `${row[0]}-imports-upward`,
  severity: "error",
  from: { path: inFolders(row) },
  to: { path: inFolders(LAYERS.slice(index + 1).flat()) },
}));

module.exports = {
  forbidden: [
    ...noUpwardImports,
    { name: "cycle", severity: "error", from: {}, to: { circular: true } },
    {
      name: "folder-cycle",
      severity: "error",
      scope: "folder",
      from: { path: "^src/[^/]+$" },
      to: { circular: true },
    },
    {
      name: "folder-without-a-layer",
      severity: "error",
      from: {},
      to: { path: "^src/[^/]+/", pathNot: inFolders(LAYERS.flat()) },
    },
    {
      name: "node-api-outside-node",
      severity: "error",
      from: { pathNot: inFolders(["node", "cli", "mcp"]) },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "native-module-outside-node",
      severity: "error",
      from: { pathNot: inFolders(["node"]) },
      to: { path: "node_modules/sharp/" },
    },
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
