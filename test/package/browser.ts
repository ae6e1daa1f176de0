import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { extname, join } from "node:path";
import { execaSync } from "execa";
import { type Browser, chromium } from "playwright-core";
import * as vite from "vite";

export interface Site {
  port: number;
  close(): unknown;
}

export function writePage(project: string, specifier: string) {
  const script = `
    import { load, renameAnonymous } from "${specifier}";
    const lines = [renameAnonymous("let size = 1", { language: "javascript" }).code];
    const python = () => renameAnonymous("size = 1", { language: "python" }).code;
    try { python(); } catch (error) { lines.push(error.code); }
    load("python").then(python).catch(String).then((last) => {
      document.body.appendChild(document.createElement("pre")).textContent = [...lines, last].join("; ");
    });`;
  return writeFile(join(project, "index.html"), `<!doctype html><body><script type="module">${script}</script>`);
}

export const PAGE_RESULT = { text: "let var0 = 1; not-loaded; var0 = 1", fetched: ["python", "runtime"] };

const portOf = (server: Server) => server.address().port;

export async function serveStatic(project: string): Promise<Site> {
  const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
  const server = createServer(({ url }, response) =>
    readFile(join(project, url)).then(
      (bytes) => response.writeHead(200, { "content-type": types[extname(url)] }).end(bytes),
      () => response.writeHead(404).end(),
    ),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: portOf(server), close: () => server.close() };
}

export async function serveWithVite(root: string, mode: "development" | "production"): Promise<Site> {
  const address = { host: "127.0.0.1", port: 0 };
  const config = { root, mode, configFile: false, logLevel: "error", server: address, preview: address } as const;
  if (mode === "production") await vite.build(config);
  const server = await (mode === "production" ? vite.preview(config) : (await vite.createServer(config)).listen());
  return { port: portOf(server.httpServer), close: () => server.close() };
}

export const launchChromium = () => chromium.launch({ executablePath: execaSync("which", ["chromium"]).stdout });

/** Opens the site's front page. `fetched()` names the .wasm files that it has asked for. */
export async function visit(browser: Browser, site: Site) {
  const page = await browser.newPage();
  const names = new Set<string>();
  page.on("request", (request) => {
    for (const [, name] of request.url().matchAll(/\/([a-z]+)[\w-]*\.wasm/g)) names.add(name);
  });
  page.on("pageerror", console.error);
  await page.goto(`http://127.0.0.1:${site.port}/index.html`);
  return { page, fetched: () => [...names].sort() };
}

/** What the page shows, and the .wasm files that it asked for. Closes the site. */
export async function openPage(site: Site) {
  const browser = await launchChromium();
  try {
    const { page, fetched } = await visit(browser, site);
    return { text: await page.textContent("pre"), fetched: fetched() };
  } finally {
    await browser.close();
    await site.close();
  }
}
