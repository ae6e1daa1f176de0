// Copies each .wasm file, with its licence, out of the package that its makers publish.
import { copyFileSync, readFileSync } from "node:fs";

const here = (path) => new URL(path, import.meta.url);

for (const [name, path] of Object.entries(JSON.parse(readFileSync(here("grammars.json"), "utf8")))) {
  const [packageName] = path.split("/");
  copyFileSync(here(`../node_modules/${path}`), here(`${name}.wasm`));
  copyFileSync(here(`../node_modules/${packageName}/LICENSE`), here(`${name}.LICENSE`));
}
