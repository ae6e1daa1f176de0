import { entry } from "../../collections";
import type { OpenSite } from "../../program/open-scope";
import { MEMBER } from "../../program/types";
import { errorAt } from "../../syntax/parse-tree";
import type { SyntaxNode } from "../../syntax/syntax-node";
import { bindAlias, bindComprehension, bindDefinition } from "./definitions";
import { type Facts, Placed, statementFrame } from "./facts";
import { bindImport } from "./imports";
import { WATCHED_WORDS } from "./library";
import { fold } from "./naming";
import { exceptParts, firstChild, lastChild } from "./nodes";
import type { Dialect } from "./parse";
import {
  checkArguments,
  checkAs,
  checkAssignment,
  checkAsync,
  checkInLoop,
  checkNumber,
  checkStar,
  checkTry,
} from "./rejections";
import type { Scopes } from "./scopes";
import { bindPattern, bindTarget } from "./targets";

/** The one walk that states every name of a tree. */
export class Binder {
  readonly facts: Facts;
  /** The local names of imports that are watched, as in `from sys import modules as loaded`. */
  private aliases: Map<string, string> | undefined;
  /** Inside `f"{x=}"`, which prints its own source. */
  private echoed = false;

  constructor(
    readonly scopes: Scopes,
    readonly dialect: Dialect,
  ) {
    this.facts = scopes.facts;
  }

  /** Holds no closure, which would make every call allocate. */
  visit(node: SyntaxNode): void {
    const { facts, scopes } = this;
    switch (node.type) {
      case "identifier":
        this.identifier(node);
        return;
      case "attribute":
      case "member_type":
        this.visit(firstChild(node));
        this.attribute(node);
        return;
      case "argument_list":
        this.arguments(node);
        return;
      case "expression_statement":
      case "block":
        break;
      case "call":
      case "decorator":
        if (!scopes.frame.owner || statementFrame(scopes.frame).kind === "class") {
          facts.firstModuleCall = Math.min(facts.firstModuleCall, node.start);
        }
        break;
      case "integer":
      case "float":
        checkNumber(node);
        return;
      case "string":
        facts.strings.push(node);
        facts.mayPassKeywords ||= node.field === "key";
        for (const child of node.children) if (child.type === "interpolation") this.visit(child);
        return;
      case "interpolation":
      case "format_expression":
        this.field(node);
        return;
      case "binary_operator":
        facts.hasObserver ||= node.get("operator")?.type === "%";
        break;
      case "assignment":
      case "for_statement":
        if (node.type === "assignment") checkAssignment(node);
        else if (node.has("async")) checkAsync(node, scopes.frame);
        bindTarget(this, firstChild(node));
        this.visitFrom(node, 1);
        return;
      case "augmented_assignment":
        checkAssignment(node);
        bindTarget(this, firstChild(node), "change");
        this.visitFrom(node, 1);
        return;
      case "delete_statement":
        bindTarget(this, firstChild(node), "delete");
        return;
      case "named_expression":
        checkAssignment(node);
        this.echo(scopes.declareOutsideComprehensions(firstChild(node)));
        this.visitFrom(node, 1);
        return;
      case "as_pattern":
        checkAs(node);
        this.visit(firstChild(node));
        bindTarget(this, lastChild(node));
        return;
      case "except_clause":
        this.handler(node);
        return;
      case "case_pattern":
        bindPattern(this, node);
        return;
      case "function_definition":
      case "lambda":
      case "class_definition":
        bindDefinition(this, node);
        return;
      case "list_comprehension":
      case "set_comprehension":
      case "dictionary_comprehension":
      case "generator_expression":
        bindComprehension(this, node);
        return;
      case "type":
        if (!node.field) break;
        this.annotation(node);
        return;
      case "type_alias_statement":
        bindAlias(this, node);
        return;
      case "global_statement":
      case "nonlocal_statement":
        for (const name of node.children) {
          scopes.redirect(name, node.type === "global_statement" ? "global" : "nonlocal", this.dialect);
        }
        return;
      case "import_statement":
      case "import_from_statement":
      case "future_import_statement":
        bindImport(this, node);
        return;
      case "exec_statement":
        facts.mentions.push(new Placed(node, scopes.frame, "exec"));
        break;
      case "print_statement":
        facts.hasObserver = true;
        break;
      case "list_splat":
        checkStar(node);
        break;
      case "await":
      case "with_statement":
        if (node.type === "await" || node.has("async")) checkAsync(node, scopes.frame);
        break;
      case "try_statement":
        checkTry(node);
        break;
      case "break_statement":
      case "continue_statement":
        checkInLoop(node, this.dialect.indented);
        return;
      case "return_statement":
      case "yield":
        this.checkInFunction(node);
        break;
    }
    for (const child of node.children) this.visit(child);
  }

  /** Reports a name that is bound, which may be one that the program prints or that the import system reads. */
  bound(node: SyntaxNode, site: OpenSite): void {
    this.echo(site);
    if (site.key === "__all__") this.facts.mentions.push(new Placed(node, this.scopes.frame, site.key));
  }

  visitFrom({ children }: SyntaxNode, first: number): void {
    for (let index = first; index < children.length; index++) this.visit(children[index] as SyntaxNode);
  }

  annotation(type: SyntaxNode): void {
    const { strings, quotedTypes } = this.facts;
    let index = strings.length;
    this.visitFrom(type, 0);
    while (index < strings.length) quotedTypes.push(new Placed(entry(strings, index++), this.scopes.frame));
  }

  private identifier(node: SyntaxNode): void {
    const name = node.text;
    const site = this.scopes.refer(node, name);
    if (node.field === "function") this.facts.callees.push(site);
    this.echo(site);
    this.mention(node, this.aliases?.get(name) ?? name);
  }

  private attribute(node: SyntaxNode): void {
    const name = lastChild(node).text;
    if (this.facts.bareMethods.size > 0) this.facts.attributes.push(node);
    if (name.startsWith("__")) this.scopes.noteMangling(name);
    if (this.echoed) this.scopes.names.pinNamed(name, "observed", MEMBER);
    this.mention(node, name);
  }

  private mention(node: SyntaxNode, word: string): void {
    if (WATCHED_WORDS.has(word)) this.facts.mentions.push(new Placed(node, this.scopes.frame, word));
  }

  /** Reports an import with the last name of what it stands for. */
  imported(local: SyntaxNode, word: string): void {
    if (word === local.text || !WATCHED_WORDS.has(word)) return;
    this.aliases ??= new Map();
    this.aliases.set(local.text, word);
  }

  private arguments(list: SyntaxNode): void {
    const { facts } = this;
    let isChecked = false;
    for (const argument of list.children) {
      const isKeyword = argument.type === "keyword_argument";
      if (isKeyword || argument.type === "dictionary_splat") {
        if (!isChecked) {
          checkArguments(list);
          facts.keywordCallees.push(firstChild(list.parent as SyntaxNode));
        }
        isChecked = true;
        if (isKeyword) facts.keywords.add(fold(firstChild(argument).text));
        else facts.keywordSplats.push(argument);
      }
      if (isKeyword && this.echoed) this.scopes.names.pinNamed(firstChild(argument).text, "observed");
      this.visit(isKeyword ? lastChild(argument) : argument);
    }
  }

  echo(site: OpenSite): void {
    if (this.echoed) this.scopes.names.pin(site, "observed");
  }

  private field(node: SyntaxNode): void {
    const { echoed } = this;
    this.facts.hasObserver = true;
    this.echoed ||= node.has("=");
    this.visit(firstChild(node));
    this.echoed = echoed;
    this.visitFrom(node, 1);
  }

  private handler(clause: SyntaxNode): void {
    const { caught, target } = exceptParts(clause);
    if (clause.children.length > 3) throw errorAt(clause, "several exception types need parentheses");
    if (caught) this.visit(caught);
    if (target) {
      bindTarget(this, target);
      this.facts.handlers.push(clause);
    }
    this.visit(lastChild(clause));
  }

  private checkInFunction(node: SyntaxNode): void {
    const { kind } = statementFrame(this.scopes.frame);
    if (kind === "function" || (kind === "module" && this.dialect.indented)) return;
    throw errorAt(node, `"${node.all[0]?.type}" is outside a function`);
  }
}
