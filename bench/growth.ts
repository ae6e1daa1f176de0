import { readFileSync } from "node:fs";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { renameConfusing, renameShuffled, verify } from "../dist/index.js";
import { shapesOf } from "../test/support/shapes";
import { completed } from "./parsers";
import { FOLDERS } from "./sources";
import { printTable } from "./timing";

/** The usual size of each shape. It is run at 10 and 100 times that. */
const USUAL = {
  "long file": 30,
  "sibling scopes": 100,
  "bindings in one scope": 500,
  "one line": 500,
  "operator chain": 10,
  "else-if ladder": 10,
  "nested calls": 4,
  "minified bundle": 1,
};

/** Lets real functions stand one after another in a file. */
const MEMBERS = {
  javascript: (code) => `{${completed("javascript", code)}}`,
  typescript: (code) => `{${code}}`,
  java: (code, index) => `class A${index} {\n${code}\n}`,
  php: (code, index) => `${index === 0 ? "<?php" : ""} class A${index} {\n${code}\n}`,
};

function realShapes(language: string, functions: string[]) {
  const member = MEMBERS[language] ?? ((code) => code);
  // The same few throughout, so that every size has the same mix.
  const few = functions.slice(0, USUAL["long file"]);
  const bundle = () => readFileSync(`${FOLDERS.modules()}/underscore/underscore-umd-min.js`, "utf8");
  return {
    "long file": (size) =>
      Array.from({ length: size }, (_, index) => member(few[index % few.length], index)).join("\n"),
    "minified bundle":
      language.endsWith("script") &&
      ((size) =>
        bundle()
          .replace(/^\/\/.*|\n/gm, "")
          .repeat(size)),
  };
}

/** The least time of three runs, and the bytes that one allocates outside WASM, which bound what it holds at once. */
function costOf(work: () => void) {
  const costs = [0, 1, 2].map(() => {
    const profiler = new GCProfiler();
    profiler.start();
    const [started, used] = [performance.now(), getHeapStatistics().used_heap_size];
    work();
    const time = performance.now() - started;
    let bytes = getHeapStatistics().used_heap_size - used;
    for (const { beforeGC, afterGC } of profiler.stop().statistics) {
      bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
    }
    return { time, bytes };
  });
  return costs.sort((one, other) => one.time - other.time)[0];
}

/** Confusing naming from a donor with one name, shuffled naming and verification, as the input grows. */
export async function growth({ languages, inputsOf }) {
  const rows = [];
  for (const language of languages) {
    const shapes = { ...shapesOf(language), ...realShapes(language, (await inputsOf(language)).small) };
    const cells = Object.entries(USUAL).map(([shape, usual]) => {
      if (!shapes[shape]) return "";
      const costAt = (factor) => {
        const code = shapes[shape](usual * factor);
        return costOf(() => {
          renameShuffled(code, { language });
          if (!verify(code, renameConfusing(code, "def x(): pass", { language })).ok) throw new Error("Not verified");
        });
      };
      try {
        const [, tenfold, hundredfold] = [1, 10, 100].map(costAt);
        return ["time", "bytes"].map((cost) => (hundredfold[cost] / tenfold[cost]).toFixed(0)).join(" / ");
      } catch (error) {
        return error.message;
      }
    });
    rows.push([language, ...cells]);
  }
  const header = ["Language", ...Object.entries(USUAL).map(([shape, usual]) => `${shape} (${usual * 100})`)];
  printTable("Time / bytes allocated, at 100 times the usual size over those at 10 times; 10 is linear", header, rows);
}
