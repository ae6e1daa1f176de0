import { analyze, canRename, rename, renameAnonymous } from "../dist/index.js";
import { bareParser, completed, nativeParser } from "./parsers";
import { babelRename, oxcMangle, terserMangle, timePythonPeers } from "./peers";
import type { Inputs } from "./sources";
import { flat, judged, megabytesPerSecond, printTable, race } from "./timing";

/** Text to renamed text. */
const ours = (language) => ({ name: "ours", run: (code) => flat(renameAnonymous(code, { language }).code) });

/** The small and the large inputs of a language, without those that one of the contenders refuses. */
function* workloads(language: string, inputs: Inputs, mustAccept: ((code: string) => unknown)[]) {
  const isAccepted = (code) => {
    try {
      for (const run of [ours(language).run, ...mustAccept]) run(code);
      return true;
    } catch {
      return false;
    }
  };
  for (const [size, all] of Object.entries(inputs)) {
    const accepted = all.filter(isAccepted);
    if (accepted.length > 0) yield [`${language}, ${accepted.length} of ${all.length} ${size}`, accepted];
  }
}

/** A contender that is given each fragment completed, outside the timing. */
function onCompleted(name, language, inputs, run) {
  const texts = inputs.map((code) => completed(language, code));
  return { name, run: (_, index) => run(texts[index]) };
}

export async function againstParsing({ languages, inputsOf }) {
  const rows = [];
  for (const language of languages) {
    const [bare, native] = [await bareParser(language), nativeParser(language)];
    for (const [title, inputs] of workloads(language, await inputsOf(language), [
      (code) => bare(completed(language, code)),
    ])) {
      const parsers = Object.entries(native ? { bare, native } : { bare });
      const times = await race(inputs, [
        ours(language),
        ...parsers.map(([name, run]) => onCompleted(name, language, inputs, run)),
      ]);
      const rate = (name) => (times[name] ? megabytesPerSecond(inputs, times[name]) : "");
      const cost = times.ours / times.bare;
      rows.push([title, rate("ours"), rate("bare"), judged(cost, cost <= (native ? 1.7 : 2)), rate("native")]);
    }
  }
  const header = [
    "Input",
    "Ours, MB/s",
    "Bare parse, MB/s",
    "Cost (at most 1.7; Babel 2)",
    "Native tree-sitter parse, MB/s",
  ];
  printTable("Against the bare parse", header, rows);
}

export async function againstPeers({ languages, inputsOf }) {
  const rows = [];
  const addRow = (title, inputs, times, peer, target) => {
    const ratio = times[peer] / times.ours;
    const rates = [times.ours, times[peer]].map((time) => megabytesPerSecond(inputs, time));
    rows.push([title, peer, ...rates, judged(ratio, ratio >= target), target]);
  };

  for (const language of languages.filter((name) => name.endsWith("script"))) {
    const peers = [["Babel scope.rename and generator", (code) => babelRename(language, code), 10]];
    if (language === "javascript") peers.push(["terser, mangle only", terserMangle, 5]);
    const accepts = peers.map(
      ([, run]) =>
        (code) =>
          run(completed(language, code)),
    );
    for (const [title, inputs] of workloads(language, await inputsOf(language), accepts)) {
      const times = await race(inputs, [
        ours(language),
        ...peers.map(([name, run]) => onCompleted(name, language, inputs, run)),
      ]);
      for (const [name, , target] of peers) addRow(title, inputs, times, name, target);
    }
  }
  const pythonInputs = languages.includes("python") ? await inputsOf("python") : {};
  for (const [title, all] of workloads("python", pythonInputs, [])) {
    const { programs, ...peerTimes } = timePythonPeers(all);
    const times = { ...peerTimes, ...(await race(programs, [ours("python")])) };
    const accepted = title.replace(/\d+/, programs.length);
    addRow(accepted, programs, times, "python-minifier", 8);
    addRow(accepted, programs, times, "libcst", 40);
  }
  printTable(
    "Text to renamed text, against peers",
    ["Input", "Peer", "Ours, MB/s", "Peer, MB/s", "Times faster", "Target"],
    rows,
  );
}

export async function analysedOnce({ inputsOf }) {
  const rows = [];
  for (const [title, inputs] of workloads("javascript", await inputsOf("javascript"), [])) {
    const programs = inputs.map((code) => analyze(code, { language: "javascript" }));
    const times = await race(programs, [
      { name: "ours", run: (program) => flat(renameAnonymous(program).code) },
      onCompleted("oxc", "javascript", inputs, oxcMangle),
    ]);
    const [ratio, rates] = [
      times.oxc / times.ours,
      [times.ours, times.oxc].map((time) => `${megabytesPerSecond(inputs, time)} MB/s`),
    ];
    rows.push([
      `Renaming a Program again: ${title}`,
      "oxc-minify, mangle only",
      ...rates,
      judged(ratio, ratio >= 2),
      2,
    ]);
  }

  for (const language of ["python", "java"]) {
    const bare = await bareParser(language);
    const [[title, all]] = workloads(language, await inputsOf(language), []);
    const steps = all.flatMap((code) => {
      const program = analyze(code, { language });
      const binding = program.bindings.findLast(({ eligible }) => eligible);
      return binding ? { code, program, binding } : [];
    });
    let candidates = 0;
    const tryCandidate = ({ program, binding }) => {
      const name = `name${candidates++}`;
      return canRename(program, binding, name).ok && flat(rename(program, new Map([[binding, name]])).code);
    };
    // With one candidate for each function, every call finds its Program gone from the processor's caches.
    for (const inARow of [1, 10]) {
      const loop = steps.flatMap((step) => Array(inARow).fill(step));
      const times = await race(loop, [
        { name: "ours", run: tryCandidate },
        { name: "bare", run: ({ code }) => bare(code) },
      ]);
      const [ratio, costs] = [
        times.bare / times.ours,
        [times.ours, times.bare].map((time) => `${((time * 1000) / loop.length).toFixed(1)} µs`),
      ];
      rows.push([
        `One candidate of a search that tries ${inARow} a function: ${title}`,
        "parsing the function again",
        ...costs,
        judged(ratio, ratio >= 50),
        50,
      ]);
    }
  }
  printTable("With an analysed Program", ["Work", "Against", "Ours", "Theirs", "Times faster", "Target"], rows);
}
