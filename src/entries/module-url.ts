import { pathToFileURL } from "node:url";

/** Stands for `import.meta.url` in the CommonJS build. */
export const moduleUrl = pathToFileURL(__filename).href;
