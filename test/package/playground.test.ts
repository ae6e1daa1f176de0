import { join } from "node:path";
import { LANGUAGES, REASONS } from "faceoff-rename";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { EXAMPLES } from "../../examples/playground/examples";
import { describeWith } from "../support/toolchain";
import { launchChromium, type Site, serveWithVite, visit } from "./browser";
import { ROOT } from "./install";

const settle = (page) => page.locator("#status:has-text('renamed'), #error:not(:empty)").waitFor();
const textsOf = (page, selector) => page.locator(selector).allTextContents();

/** Sets controls by their labels, and waits for the outcome. */
async function enter(page, values) {
  for (const [name, value] of Object.entries(values)) {
    const menu = page.getByRole("combobox", { name });
    await ((await menu.count()) ? menu.selectOption(value) : page.getByLabel(name, { exact: true }).fill(value));
  }
  await settle(page);
  return page.textContent("#result");
}

describeWith(["chromium"], "the playground", () => {
  let browser: Browser;
  let site: Site;
  let page: Page;
  async function openAnew() {
    const opened = await visit(browser, site);
    onTestFinished(() => opened.page.close());
    await settle(opened.page);
    return opened;
  }

  beforeAll(async () => {
    [browser, site] = await Promise.all([
      launchChromium(),
      serveWithVite(join(ROOT, "examples/playground"), "development"),
    ]);
    ({ page } = await visit(browser, site));
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));

  test("detects and renames each example, fetching no grammar but its own", async () => {
    const { page, fetched } = await openAnew();
    const expected = new Set(["runtime"]);
    for (const language of LANGUAGES) {
      await enter(page, { Example: language });
      expect(await page.textContent("#status")).toContain(`${EXAMPLES[language].title}: `);
      expect(await textsOf(page, "#renames td:last-child")).toContain("donor");
      if (!language.endsWith("script")) expected.add(language);
      expect(fetched()).toEqual([...expected].sort());
    }
  });

  test("applies each condition, the seed, the boundary and the language", async () => {
    const renamed = (name, parameter, variable) =>
      `def ${name}(${parameter}):\n    ${variable} = len(${parameter})\n    return ${variable}`;
    const Code = renamed("size", "items", "count");
    const Donor = "function shout(text) { const loudText = text; }";
    expect(await enter(page, { Condition: "confusing", Code, Donor })).toBe(renamed("shout", "text", "loud_text"));
    expect(await textsOf(page, "#renames tr:first-child td")).toEqual(["size", "shout", "function", "donor"]);

    await enter(page, { Condition: "perturbative" });
    expect(await textsOf(page, "#renames td:last-child")).toContain("suggester");

    const shuffles = new Set();
    for (const Seed of "12345") shuffles.add(await enter(page, { Condition: "shuffled", Seed }));
    expect(shuffles).toEqual(new Set([renamed("items", "count", "size"), renamed("count", "size", "items")]));

    await enter(page, { Condition: "anonymous", Boundary: "module" });
    expect(await textsOf(page, "#skipped tr:first-child td")).toEqual(["size", REASONS.public]);
    expect(await enter(page, { Boundary: "snippet" })).toBe(renamed("func0", "var0", "var1"));
    expect(await enter(page, { Language: "javascript" })).toBe("");
    expect(await enter(page, { Language: "" })).not.toBe("");
  });

  test("links one binding across both panes, by pointer and by caret", async () => {
    await enter(page, { Condition: "anonymous", Code: "const f = (a) => ({ a }), g = (b) => (a) => a + b;" });
    const parameter = page.locator("#code-view [data-role=parameter]").first();
    await parameter.hover({ force: true });
    await expect.poll(() => textsOf(page, ".linked")).toEqual(["a", "a", "var0", "var0"]);
    await page.locator("#result [data-role=function]").last().hover();
    await expect.poll(() => textsOf(page, ".linked")).toEqual(["g", "func1"]);
    await page.press("#code", "End");
    await page.press("#code", "ArrowLeft");
    await expect.poll(() => textsOf(page, ".linked")).toEqual(["b", "b", "var1", "var1"]);
  });

  test("shows the place of an error, and recovers with the next key", async () => {
    expect(await enter(page, { Condition: "anonymous", Code: "const a = 1;\nconst b = a);" })).toBe("");
    expect(await page.textContent("#error")).toContain("line 2, column 12");
    expect(await textsOf(page, ".fault")).toEqual([");"]);
    for (const key of ["ArrowLeft", "Backspace"]) await page.press("#code", key);
    expect(await enter(page, {})).toBe("const var0 = 1;\nconst var1 = var0;");

    await enter(page, { Condition: "confusing", Donor: "const = ;" });
    expect(await page.textContent("#error")).toContain("In the donor");
    expect(await textsOf(page, ".fault")).toEqual([]);
  });

  test("keeps markup as text", async () => {
    const markup = "</pre><b>&amp;</b>";
    const [Code, Donor] = ["a", "b"].map((name) => `const ${name} = "${markup}";`);
    expect(await enter(page, { Condition: "confusing", Code, Donor })).toBe(Donor);
    expect(await textsOf(page, "pre")).toEqual([Donor, Code, Donor]);
  });

  test("keeps the caret over its text, and the result beside it, in a long program on a narrow screen", async () => {
    await page.setViewportSize({ width: 360, height: 640 });
    await enter(page, { Condition: "anonymous", Code: "let a = 1;\n".padEnd(60, "\n") + "a++; ".repeat(30) });
    await page.locator("#code").pressSequentially("a++;\n\n");
    const overflow = (box) => [box.scrollWidth - box.clientWidth, box.scrollTop];
    expect(await page.locator("#code").evaluate(overflow)).toEqual([0, 0]);
    expect(await page.locator("body").evaluate(overflow)).toEqual([0, 0]);
    const scrolled = (pane) => page.locator(pane).evaluate(({ scrollTop }) => scrollTop);
    expect(await scrolled("#code-pane")).toBeGreaterThan(0);
    await expect.poll(() => scrolled("#result-pane")).toBe(await scrolled("#code-pane"));
  });

  test("renames a long program once the typing pauses", async () => {
    const { page } = await openAnew();
    await enter(page, { Condition: "anonymous", Code: `let a = 1;\n${"a++;".repeat(5000)}\n` });
    const atTheKey = await page.locator("#code").evaluate((code) => {
      code.value += "let b = a;";
      code.dispatchEvent(new Event("input", { bubbles: true }));
      return ["code-view", "result"].map((id) => document.getElementById(id).textContent.slice(-5));
    });
    expect(atTheKey).toEqual([" = a;", "0++;\n"]);
    expect(await enter(page, {})).toMatch(/let var1 = var0;$/);
  });

  test("reports a grammar that cannot be fetched, and tries again", async () => {
    const { page } = await openAnew();
    await page.route("**/go.wasm", (route) => route.abort(), { times: 1 });
    await enter(page, { Example: "go" });
    expect(await page.textContent("#error")).toContain("Cannot fetch");
    expect(await enter(page, { Condition: "anonymous" })).toContain("func Func0(");
  });
});
