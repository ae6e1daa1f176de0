import { FaceoffError } from "../errors";
import { languageOfFile } from "../languages/table";
import type { Reason } from "../program/reasons";
import type { Binding, Language, Program, Settings, Source } from "../program/types";
import { buildProgram } from "./build";
import { detect } from "./detect";
import { refuseForeignFile } from "./foreign";
import { checkLength } from "./limits";
import { checkOptions, isProgram, type Options, show } from "./options";

export const NO_OPTIONS: Options = {};

const DEFAULTS: Settings = {
  boundary: "snippet",
  comments: "keep",
  renameReceivers: false,
  renameImports: false,
  forceSubject: false,
  subject: undefined,
  filename: undefined,
};

/** Finds the names of a program: what each means, where it occurs, and whether it can be renamed. */
export function analyze(source: Source, options: Options = NO_OPTIONS): Program {
  checkOptions(options);
  return toProgram(source, options);
}

/**
 * `analyze` for options that are already checked. A `Program` is parsed again only when the options contradict those
 * it was made with. Detection tries `preferred` first.
 */
export function toProgram(source: Source, options: Options, preferred?: Language): Program {
  if (typeof source === "string") return narrow(fromText(source, options, preferred), options);
  if (!isProgram(source)) {
    throw new FaceoffError("invalid-input", `Expected code as a string or a Program, not ${show(source)}`);
  }
  return options === NO_OPTIONS ? source : narrow(reconcile(source, options), options);
}

function fromText(code: string, options: Options, preferred: Language | undefined): Program {
  const settings = settingsFrom(options, DEFAULTS);
  const companions = [...(options.companions ?? [])];
  const language = options.language ?? (options.filename === undefined ? undefined : languageOfFile(options.filename));
  if (language) return buildProgram(code, language, companions, settings);
  if (options.filename !== undefined) refuseForeignFile(options.filename);
  checkLength(code.length);
  return detect(code, (candidate) => buildProgram(code, candidate, companions, settings), preferred);
}

function reconcile(program: Program, options: Options): Program {
  const { language = program.language, companions = program.companions } = options;
  const settings = settingsFrom(options, program.settings);
  const unchanged =
    language === program.language &&
    companions.length === program.companions.length &&
    companions.every((companion, index) => companion === program.companions[index]) &&
    (Object.keys(settings) as (keyof Settings)[]).every((name) => settings[name] === program.settings[name]);
  if (unchanged) return program;

  const keep = program.bindings.filter(({ reason }) => reason === "kept").map(({ name }) => name);
  const leftOut = new Set(program.bindings.filter(({ reason }) => reason === "role").map(({ role }) => role));
  return restrict(buildProgram(program.code, language, [...companions], settings), ({ name, role }) =>
    keep.includes(name) ? "kept" : leftOut.has(role) ? "role" : undefined,
  );
}

function settingsFrom(options: Options, base: Settings): Settings {
  return {
    boundary: options.boundary ?? base.boundary,
    comments: options.comments ?? base.comments,
    renameReceivers: options.renameReceivers ?? base.renameReceivers,
    renameImports: options.renameImports ?? base.renameImports,
    forceSubject: options.forceSubject ?? base.forceSubject,
    subject: options.subject ?? base.subject,
    filename: options.filename ?? base.filename,
  };
}

function narrow(program: Program, { keep, roles }: Options): Program {
  if (!keep && !roles) return program;
  const kept = new Set(keep);
  return restrict(program, ({ name, role }) =>
    kept.has(name) ? "kept" : roles && !roles.includes(role) ? "role" : undefined,
  );
}

/** The same program with further bindings pinned. */
export function restrict(program: Program, reasonFor: (binding: Binding) => Reason | undefined): Program {
  const bindings = program.bindings.map((binding) => {
    const reason = binding.eligible ? reasonFor(binding) : undefined;
    return reason ? { ...binding, eligible: false, reason } : binding;
  });
  return { ...program, bindings };
}
