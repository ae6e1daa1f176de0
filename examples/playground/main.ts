import { type Boundary, FaceoffError, LANGUAGES, type Language, type Naming, type Program } from "faceoff-rename";
import { EXAMPLES } from "./examples";
import { read, renameProgram } from "./rename";
import { errorMarks, link, nameMarks, showCode, showRenames, showSkipped } from "./view";

const EXPLANATIONS: Partial<Record<Naming, string>> = {
  confusing: "Each name is replaced by the donor's next name of the same role.",
  anonymous: "Names are numbered in order of appearance.",
  shuffled: "The program's own names trade places.",
  perturbative: "Each name becomes a near-synonym from the built-in lexicon.",
};

/** Code that is longer than this is renamed in a pause of the typing, not at every key. */
const LONG = 20_000;
const PAUSE = 300;

const byId = <Kind extends HTMLElement>(id: string) => document.getElementById(id) as Kind;
const code = byId<HTMLTextAreaElement>("code");
const donor = byId<HTMLTextAreaElement>("donor");
const seed = byId<HTMLInputElement>("seed");
const example = byId<HTMLSelectElement>("example");
const language = byId<HTMLSelectElement>("language");

/** The analysis of what the editor holds, if it has one. */
let current: Program | undefined;
let latestUpdate = 0;

function chosenOptions() {
  return {
    naming: byId<HTMLSelectElement>("naming").value as Naming,
    boundary: byId<HTMLSelectElement>("boundary").value as Boundary,
    language: (language.value || undefined) as Language | undefined,
  };
}

/** Shows the input as it is, with no outcome. Unless a grammar must be fetched, the outcome follows in the same frame. */
function showInput(naming: Naming): void {
  current = undefined;
  seed.disabled = naming !== "shuffled" && naming !== "perturbative";
  byId("donor-card").inert = naming !== "confusing";
  byId("explanation").textContent = EXPLANATIONS[naming] ?? "";
  byId("status").textContent = "Loading the grammar…";
  showCode(byId("code-view"), code.value);
  showCode(byId("donor-view"), donor.value);
  for (const id of ["error", "result", "renames", "skipped"]) byId(id).replaceChildren();
  delete byId("result").dataset.lines;
  byId("result").ariaBusy = "false";
}

/** Shows the code without its colours, which take the time, beside the last outcome. */
function showWaiting(): void {
  current = undefined;
  byId("status").textContent = "Renaming…";
  byId("result").ariaBusy = "true";
  showCode(byId("code-view"), code.value);
}

async function update(): Promise<void> {
  const thisUpdate = ++latestUpdate;
  // The user may type on during a pause, or while a grammar is on its way.
  const isStale = () => thisUpdate !== latestUpdate;
  const { naming, ...options } = chosenOptions();
  if (code.value.length > LONG) {
    showWaiting();
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
    if (isStale()) return;
  }
  showInput(naming);
  try {
    const program = await read(code.value, options);
    if (isStale()) return;
    current = program;
    showCode(byId("code-view"), program.code, nameMarks(program));

    const result = await renameProgram(program, { naming, donor: donor.value, seed: Number(seed.value) });
    // Renaming keeps the order of the bindings, so both sides give a binding the same id.
    const renamed = await read(result.code, { ...options, language: result.language });
    if (isStale()) return;
    showCode(byId("result"), result.code, nameMarks(renamed));
    showRenames(byId("renames"), result.renames);
    showSkipped(byId("skipped"), result.skipped);
    const counts = `${result.renames.length} renamed, ${result.skipped.length} skipped`;
    byId("status").textContent = code.value.trim() && `${EXAMPLES[result.language].title}: ${counts}`;
  } catch (error) {
    if (isStale()) return;
    byId("status").textContent = "";
    byId("error").textContent = error instanceof Error ? error.message : String(error);
    if (!current && error instanceof FaceoffError)
      showCode(byId("code-view"), code.value, errorMarks(code.value, error));
  }
}

/** Renaming keeps every line in its place, so the result can scroll with the code. */
function alignResult(): void {
  byId("result-pane").scrollTop = byId("code-pane").scrollTop;
}

function loadExample(name: Language): void {
  code.value = EXAMPLES[name].code;
  donor.value = EXAMPLES[name].donor;
  if (language.value) language.value = name;
}

for (const name of LANGUAGES) for (const menu of [language, example]) menu.add(new Option(EXAMPLES[name].title, name));

document.addEventListener("input", ({ target }) => {
  if (target === example) loadExample(example.value as Language);
  update().then(alignResult);
});

byId("code-pane").addEventListener("scroll", alignResult);

document.addEventListener("pointermove", ({ clientX, clientY }) => {
  // In the editor, the name lies under the textarea.
  const name = document.elementsFromPoint(clientX, clientY).find((under) => under.hasAttribute("data-binding"));
  link(name?.getAttribute("data-binding") ?? undefined);
});

document.addEventListener("selectionchange", () => {
  if (document.activeElement !== code) return;
  const caret = code.selectionStart;
  link(
    current?.bindings.find(({ occurrences }) => occurrences.some(({ start, end }) => start <= caret && caret <= end))
      ?.id,
  );
});

loadExample("python");
update();
