// The ways in which a program reaches variables by their spelling. Each pins only what it can reach.
import { entry, isFirstTime } from "../../collections";
import type { OpenScope } from "../../program/open-scope";
import type { Reason } from "../../program/reasons";
import { MEMBER, type Role, VALUE } from "../../program/types";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { type Facts, type Frame, statementFrame } from "./facts";
import { REACHING_WORDS } from "./library";
import { isOwnFrame, isStored, keysReadFrom, mayBeNone, mayBeOwnModule } from "./namespaces";
import { argumentsOf, callOf, enclosing, firstChild, lastName, literalText, stringsUnder, wordsIn } from "./nodes";
import { pinEvaluated, pinExpectedMessage } from "./strings";

const RUNS_STRINGS = /^(timeit\.(timeit|repeat|Timer)|(cProfile|profile|pdb)\.run(ctx)?)$/;
const READS_STACK = /^(inspect\.(stack|getframeinfo|get(outer|inner)frames)|traceback\.(extract|format)_(stack|tb))$/;

export function pinReflection(facts: Facts): void {
  const reflection = new Reflection(facts);
  for (const { node, frame, word } of facts.mentions)
    if (REACHING_WORDS.has(word)) reflection.mention(node, frame, word);
}

class Reflection {
  /** What has been done that need not be done twice. */
  private readonly done = new Set<unknown>();

  constructor(private readonly facts: Facts) {}

  mention(node: SyntaxNode, frame: Frame, word: string): void {
    const { facts } = this;
    const { names } = facts;
    const call = callOf(node);
    const args = call ? argumentsOf(call) : [];
    const dotted = facts.dottedName(node) ?? "";
    const isBuiltin = dotted === word;
    // A function's own variable is none of these, whatever it is called.
    const declared = !dotted && node.type === "identifier" ? facts.names.declarationAt(node) : undefined;
    if (declared?.role && declared.scope.rules.callable) return;
    switch (word) {
      case "eval":
      case "exec":
      case "execfile":
        if (node.type === "exec_statement") this.evaluate(node.children, frame);
        else if (isBuiltin && call) this.evaluate(word === "execfile" ? [call, ...args.slice(1)] : args, frame);
        else if (isBuiltin && isStored(node)) this.pinAll("dynamic-scope");
        else if (isBuiltin) this.evaluate([node], frame);
        break;
      case "locals":
      case "vars":
      case "dir":
        if (isBuiltin && call && args.length === 0) this.readNamespace(call, frame);
        else if (isBuiltin && word === "locals" && isStored(node)) this.pinAll("reflection");
        break;
      case "globals":
        if (isBuiltin) this.readNamespace(call ?? node, entry(facts.frames, 0));
        break;
      case "f_globals":
      case "__globals__":
      case "func_globals":
        this.readNamespace(node, entry(facts.frames, 0));
        break;
      case "f_locals":
        if (isOwnFrame(firstChild(node) ?? node)) this.readNamespace(node, frame);
        else this.pinAll("reflection");
        break;
      case "__annotations__":
      case "__main__":
        if (node.type === "identifier") this.pinScope(names.root);
        break;
      case "modules":
      case "import_module":
      case "__import__":
      case "getmodule":
        if (dotted && mayBeOwnModule(node, word)) this.pinScope(names.root);
        break;
      case "__all__":
        this.pinExported(enclosing(node, ({ type }) => type.endsWith("_statement")) ?? node);
        break;
      case "getattr":
      case "hasattr":
      case "setattr":
      case "delattr": {
        const member = isBuiltin ? literalText(args[1]) : undefined;
        if (word === "setattr") facts.assignedAttributes.add(member);
        if (member) names.pinNamed(member, "reflection", MEMBER);
        break;
      }
      default:
        this.libraryMention(node, word, dotted, args);
    }
  }

  private libraryMention(node: SyntaxNode, word: string, dotted: string, args: readonly SyntaxNode[]): void {
    const { facts } = this;
    const { names } = facts;
    if (word.startsWith("co_")) {
      // The code of a function that is named is left to value flow.
      if (node.type !== "attribute" || /^(__code__|func_code)$/.test(lastName(firstChild(node)))) return;
      this.pinAll("observed", word.endsWith("name") ? "function" : undefined);
    } else if (READS_STACK.test(dotted) || (word === "funcName" && node.type === "attribute")) {
      this.pinAll("observed", "function");
    } else if (/^inspect\.get(source|argvalues|closurevars)/.test(dotted)) {
      this.pinAll("observed");
    } else if (RUNS_STRINGS.test(dotted)) {
      for (const { text } of args.flatMap(stringsUnder)) pinEvaluated(facts, text, names.root);
    } else if (dotted.startsWith("doctest.")) {
      if (isFirstTime(this.done, "doctest")) this.pinDoctests();
    } else if (dotted.startsWith("logging.")) {
      if (isFirstTime(this.done, "logging") && facts.strings.some(({ text }) => text.includes("funcName"))) {
        this.pinAll("observed", "function");
      }
    } else if (word.startsWith("assertRaisesRegex") || dotted === "pytest.raises") {
      for (const string of args.slice(1, 2).flatMap(stringsUnder)) pinExpectedMessage(facts, string);
    } else if (word === "patch" && dotted) {
      const call = callOf(node) ?? (node.parent && callOf(node.parent));
      this.pinPatched(call ? argumentsOf(call).slice(0, call === node.parent ? 1 : 2) : []);
    } else if (/^(get_type_hints|c?[pP]ickle|dill|shelve|joblib|multiprocessing|ProcessPoolExecutor)$/.test(word)) {
      // These find a class again by the name that it was given in a string, as in `P = namedtuple("P", ...)`.
      if (!dotted || !isFirstTime(this.done, "by name")) return;
      for (const string of facts.strings) {
        const text = literalText(string);
        if (text && names.root.own(text, VALUE)) names.referImplicit(text, "reflection", VALUE, names.root);
      }
    }
  }

  private evaluate([code, globals]: readonly SyntaxNode[], frame: Frame): void {
    const { facts } = this;
    // Given a namespace, the code sees nothing else. `globals()` and `locals()` speak for themselves.
    const text = literalText(code);
    if (globals && !mayBeNone(globals, frame)) {
      facts.runsUnknownCode ||= text === undefined || /[(,]\s*(\w+\s*=|\*\*)/.test(text);
      return;
    }
    if (text !== undefined && pinEvaluated(facts, text, frame.scope)) return;
    facts.runsUnknownCode = true;
    for (let visible: Frame | undefined = frame; visible; visible = visible.parent) {
      if (visible === frame || visible.kind !== "class") this.pinScope(visible.scope, "dynamic-scope");
    }
  }

  /** `namespace` is an expression that gives the variables of a frame by name. */
  private readNamespace(namespace: SyntaxNode, frame: Frame): void {
    const { names, evaluated } = this.facts;
    const keys = keysReadFrom(namespace);
    if (keys) {
      for (const key of keys) evaluated.push(names.referImplicit(key, "reflection", VALUE, frame.scope));
      return;
    }
    const outer = statementFrame(frame);
    for (let inner: Frame | undefined = frame; inner && inner !== outer; inner = inner.parent)
      this.pinScope(inner.scope);
    this.pinScope(outer.scope);
    if (outer.kind !== "function" || !outer.owner?.outer.owner || !isFirstTime(this.done, outer)) return;
    // The variables that a closure takes from the functions around it are among its locals.
    for (const site of this.facts.freeVariablesOf(outer.owner)) names.pin(site, "reflection");
  }

  private pinExported(statement: SyntaxNode): void {
    const { names } = this.facts;
    for (const { text } of isFirstTime(this.done, statement) ? stringsUnder(statement) : []) {
      for (const name of wordsIn(text)) names.referImplicit(name, "export", VALUE, names.root);
    }
  }

  private pinDoctests(): void {
    const { facts } = this;
    for (const { text } of facts.strings) {
      for (const [example] of text.matchAll(/>>>.*(?:\r?\n[ \t]*\S.*)*/g)) {
        if (!pinEvaluated(facts, example, facts.names.root)) facts.evaluatedScopes.push(facts.names.root);
      }
    }
  }

  /** `patch("__main__.helper")` and `patch.object(Store, "save")`. */
  private pinPatched(args: readonly SyntaxNode[]): void {
    const { names } = this.facts;
    for (const word of args.flatMap(stringsUnder).flatMap(({ text }) => wordsIn(text))) {
      names.referImplicit(word, "reflection", VALUE, names.root);
      names.pinNamed(word, "reflection", MEMBER);
    }
  }

  private pinScope(scope: OpenScope, reason: Reason = "reflection"): void {
    if (!isFirstTime(this.done, scope)) return;
    for (const { site } of scope.all()) this.facts.names.pin(site, reason);
    this.facts.evaluatedScopes.push(scope);
  }

  private pinAll(reason: Reason, only?: Role): void {
    if (!isFirstTime(this.done, `all ${only}`)) return;
    const { names } = this.facts;
    for (const { site, role } of names.declarations) if (!only || role === only) names.pin(site, reason);
  }
}
