import { entry } from "../collections";
import { FaceoffError, orError } from "../errors";
import { DEFINITIONS } from "../languages/table";
import { isOwnName } from "../program/reasons";
import { LANGUAGES, type Language, type Program } from "../program/types";
import { refuseForeignCode } from "./foreign";

/** Signs are looked for in this many characters. */
const SAMPLE_LENGTH = 20_000;
/** Scores that differ by no more than this are a tie. */
const TIE = 1;

/** Comments and strings as most languages write them. They may quote any language, so they do not count. */
const QUOTED =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|\/\*[\s\S]*?\*\/|(?<![\w)\]] ?)\/\/.*|(?<!\S)# .*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;

type Attempt = (language: Language) => Program | FaceoffError;

interface Contender {
  readonly language: Language;
  readonly score: number;
}

/**
 * Analyses a text in the language that its syntax speaks for. Many snippets parse in several, and a broken one often
 * parses in another, so only languages with at least half the best score are tried. `preferred` is tried before them.
 */
export function detect(code: string, analyzeAs: (language: Language) => Program, preferred?: Language): Program {
  const attempt = attempts(analyzeAs);
  const sample = code.slice(0, SAMPLE_LENGTH).replace(QUOTED, (quoted) => (/^["']/.test(quoted) ? '""' : ""));
  const contenders = contendersFor(sample);
  const asPreferred = preferred && attempt(preferred);
  if (asPreferred && isConvincing(asPreferred, contenders, attempt)) return asPreferred;
  refuseForeignCode(sample, entry(contenders, 0).score);

  for (const [rank, contender] of contenders.entries()) {
    const program = attempt(contender.language);
    if (program instanceof FaceoffError) continue;
    const rivals = contenders.slice(rank + 1).filter((rival) => isRival(rival, contender, program, attempt));
    if (rivals.length === 0) return program;
    const candidates = [contender, ...rivals].map(({ language }) => language).join(" or ");
    throw new FaceoffError(
      "ambiguous-language",
      `The code could be ${candidates}, with different results: give the option "language"`,
    );
  }
  const likeliest = contenders.find(({ language }) => language === preferred) ?? entry(contenders, 0);
  const outcome = attempt(likeliest.language) as FaceoffError;
  outcome.message += `, reading the code as ${likeliest.language}`;
  throw outcome;
}

function contendersFor(sample: string): Contender[] {
  const scores = new Map<Language, number>();
  for (const language of LANGUAGES) {
    const { signs, supersetOf } = DEFINITIONS[language];
    let score = (supersetOf && scores.get(supersetOf)) ?? 0;
    for (const [sign, weight] of signs) if (sign.test(sample)) score += weight;
    scores.set(language, score);
  }
  const best = Math.max(...scores.values());
  return [...scores]
    .map(([language, score]) => ({ language, score }))
    .filter(({ score }) => score >= Math.min(best / 2, best - TIE))
    .sort((one, other) => other.score - one.score);
}

/** Analyses at most once in each language. A language that cannot read the text gives its error. */
function attempts(analyzeAs: (language: Language) => Program): Attempt {
  const outcomes: Partial<Record<Language, Program | FaceoffError>> = {};
  return (language) => {
    outcomes[language] ??= orError(() => analyzeAs(language), "syntax");
    return outcomes[language];
  };
}

/** A lenient grammar can get through another language's text, but then it finds fewer names, or skips parts. */
function isConvincing(outcome: Program | FaceoffError, contenders: Contender[], attempt: Attempt): outcome is Program {
  const found = namesIn(outcome);
  if (outcome instanceof FaceoffError || found === 0) return false;
  const isSpokenFor = contenders.some(({ language }) => areKin(language, outcome.language));
  return isSpokenFor || found >= namesIn(attempt(entry(contenders, 0).language));
}

function namesIn(outcome: Program | FaceoffError): number {
  if (outcome instanceof FaceoffError || isPartial(outcome)) return 0;
  return outcome.bindings.filter(isOwnName).length;
}

function isPartial({ bindings }: Program): boolean {
  return bindings.some(({ reason }) => reason === "unparsed");
}

function areKin(one: Language, other: Language): boolean {
  return one === other || DEFINITIONS[one].supersetOf === other || DEFINITIONS[other].supersetOf === one;
}

function isRival({ language, score }: Contender, leader: Contender, program: Program, attempt: Attempt): boolean {
  if (areKin(language, leader.language) || score < leader.score - TIE) return false;
  const other = attempt(language);
  return !(other instanceof FaceoffError) && !isPartial(other) && renameable(other) !== renameable(program);
}

/** All that a result depends on. */
function renameable({ bindings }: Program): string {
  return JSON.stringify(
    bindings.filter(({ eligible }) => eligible).map(({ role, occurrences }) => [role, occurrences]),
  );
}
