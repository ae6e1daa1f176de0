import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Options } from "tsup";
import { withYoungLiterals } from "./build/young-literals";
import manifest from "./package.json";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Listing "./<name>" under `exports` in package.json is all that builds src/<name>/index.ts. */
const SUBPATHS = Object.keys(manifest.exports).flatMap((path) => /^\.\/(\w+)$/.exec(path)?.[1] ?? []);

/** The subpaths that have src/<name>/<file>.ts, as entries that become dist/<name><suffix>.js. */
function entries(file: string, suffix = ""): Record<string, string> {
  const sources = SUBPATHS.map((name) => [name + suffix, `src/${name}/${file}.ts`] as const);
  return Object.fromEntries(sources.filter(([, path]) => existsSync(path)));
}

function redirect(filter: RegExp, file: string): Plugin {
  return { name: file, setup: (build) => build.onResolve({ filter }, () => ({ path: resolve(file) })) };
}

/** We hand web-tree-sitter its bytes. Its own ways to find them, and its direct `eval`, only trip users' bundlers. */
const portableTreeSitter: Plugin = {
  name: "portable-tree-sitter",
  setup: (build) =>
    build.onLoad({ filter: /web-tree-sitter\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace(/(?<=ENVIRONMENT_IS_NODE = ).*/, "false;")
        .replace(/await import\("(module|fs\/promises)"\)/g, "{}")
        .replace('new URL("web-tree-sitter.wasm", import.meta.url).href', '"runtime.wasm"')
        .replaceAll("eval(func)", "(0, eval)(func)"),
    })),
};

const lazyBabel = redirect(/^@babel\/parser$/, "src/entries/lazy-babel.ts");

// Splitting gives all entries of one format the same copy of the core. `noExternal` lets the plugins see Babel.
const common: Options = { target: "es2022", splitting: true, removeNodeProtocol: false, noExternal: ["@babel/parser"] };

const forNode: Options = {
  ...common,
  plugins: [
    {
      name: "young-literals",
      renderChunk: (code, { path }) => (/\.c?js$/.test(path) ? { code: withYoungLiterals(code) } : undefined),
    },
  ],
};

// The builds run side by side, so `clean` would let one delete the output of another.
rmSync("dist", { recursive: true, force: true });

export default defineConfig([
  {
    ...forNode,
    format: "esm",
    entry: {
      index: "src/entries/node.ts",
      faceoff: "src/cli/main.ts",
      ...entries("index"),
      // Both formats start the same worker: `new URL("./<name>.worker.js", import.meta.url)`.
      ...entries("worker", ".worker"),
    },
    dts: { entry: { index: "src/index.ts", ...entries("index") } },
    esbuildPlugins: [portableTreeSitter, lazyBabel],
  },
  {
    ...forNode,
    format: "cjs",
    entry: { index: "src/entries/commonjs.ts", ...entries("index") },
    dts: { entry: { index: "src/index.ts", ...entries("index") } },
    // Rollup then writes the CommonJS, and keeps `import()`, which peers that are ES modules need.
    treeshake: true,
    define: { "import.meta.url": "moduleUrl" },
    inject: ["src/entries/module-url.ts"],
    esbuildPlugins: [portableTreeSitter, lazyBabel, redirect(/\/entries\/node$/, "src/entries/commonjs.ts")],
  },
  {
    ...forNode,
    format: "cjs",
    splitting: false,
    entry: { "babel-parser": "node_modules/@babel/parser/lib/index.js" },
    onSuccess: async () => copyFileSync("node_modules/@babel/parser/LICENSE", "dist/babel-parser.LICENSE"),
  },
  {
    ...common,
    format: "esm",
    platform: "browser",
    entry: { browser: "src/entries/browser.ts" },
    minify: true,
    esbuildPlugins: [portableTreeSitter],
  },
]);
