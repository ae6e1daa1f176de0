import type { Node, TSConditionalType, TSMappedType, TSTypeParameter } from "@babel/types";
import type { OpenScope } from "../../program/open-scope";
import { NAMESPACE, type Spaces, TYPE, VALUE } from "../../program/types";
import { childrenOf, spanOf } from "../../syntax/babel";
import type { Binder } from "../javascript/binder";
import { bindParameters, CALLABLE } from "../javascript/functions";
import { keyName } from "../javascript/nodes";
import { visit, visitAll } from "../javascript/visit";

/** Binds types, and the expressions that hold one. */
export class TypeBinder {
  /** Where `infer` declares: the conditional type whose `extends` clause is being bound. */
  private inferring: { scope: OpenScope; visibleFrom: number } | undefined = undefined;

  constructor(private readonly binder: Binder) {}

  visit(node: Node | null | undefined): unknown {
    if (!node) return;
    const { binder } = this;
    const { names, seen } = binder;
    switch (node.type) {
      case "TSTypeAnnotation":
        return this.visit(node.typeAnnotation);
      case "TSNumberKeyword":
      case "TSStringKeyword":
      case "TSBooleanKeyword":
      case "TSAnyKeyword":
      case "TSVoidKeyword":
      case "TSUndefinedKeyword":
      case "TSUnknownKeyword":
      case "TSNullKeyword":
      case "TSNeverKeyword":
        return;
      case "TSArrayType":
        return this.visit(node.elementType);
      case "TSTypeReference":
        if (node.typeName.type !== "Identifier" || node.typeName.name !== "const")
          this.referEntity(node.typeName, TYPE);
        return this.visit(node.typeParameters);
      case "TSUnionType":
      case "TSIntersectionType":
        return this.visitAll(node.types);
      case "TSTypeParameterInstantiation":
      case "TSTypeParameterDeclaration":
        return this.visitAll(node.params);
      case "TSTypeLiteral":
        return this.visitAll(node.members);
      case "TSAsExpression":
        visit(binder, node.expression);
        return this.visit(node.typeAnnotation);
      case "TSIndexedAccessType":
        this.visit(node.objectType);
        return this.visit(node.indexType);
      case "TSExpressionWithTypeArguments":
        this.referEntity(node.expression, TYPE);
        return this.visit(node.typeParameters);
      case "TSPropertySignature":
        this.bindKey(node.key, node.computed);
        return this.visit(node.typeAnnotation);
      case "TSMethodSignature":
      case "TSFunctionType":
      case "TSConstructorType":
      case "TSCallSignatureDeclaration":
      case "TSConstructSignatureDeclaration":
      case "TSIndexSignature":
        if (node.type === "TSMethodSignature") this.bindKey(node.key, node.computed);
        names.open(CALLABLE);
        if (node.type !== "TSIndexSignature") this.visit(node.typeParameters);
        bindParameters(binder, node.parameters, "signature");
        this.visit(node.typeAnnotation);
        return names.close();
      case "TSLiteralType":
        if (node.literal.type === "StringLiteral") seen.typedMembers.add(node.literal.value);
        return visit(binder, node.literal);
      case "TSTypeOperator":
        if (node.operator === "keyof") seen.hasKeyof = true;
        return this.visit(node.typeAnnotation);
      case "TSTypeQuery":
        if (node.exprName.type === "TSImportType") this.visit(node.exprName);
        else this.referEntity(node.exprName, VALUE);
        return this.visit(node.typeParameters);
      case "TSTypePredicate":
        if (node.parameterName.type === "Identifier") this.referEntity(node.parameterName, VALUE);
        return this.visit(node.typeAnnotation);
      case "TSTypeParameter":
        return this.bindTypeParameter(node);
      case "TSInferType":
        return this.bindTypeParameter(node.typeParameter, this.inferring);
      case "TSConditionalType":
        return this.bindConditional(node);
      case "TSMappedType":
        return this.bindMapped(node);
      case "TSNamedTupleMember":
        return this.visit(node.elementType);
      case "TSImportType":
        return this.visit(node.typeParameters);
      default:
        return visitAll(binder, childrenOf(node));
    }
  }

  visitAll(nodes: readonly Node[]): void {
    for (const node of nodes) this.visit(node);
  }

  /** In `A.B.C` only `A` is looked up by scope: as a value after `typeof`, and otherwise as a namespace. */
  referEntity(entity: Node, spaces: Spaces): void {
    const { binder } = this;
    if (entity.type === "TSQualifiedName") {
      binder.seen.typedMembers.add(entity.right.name);
      this.referEntity(entity.left, spaces === VALUE ? VALUE : NAMESPACE);
    } else if (entity.type === "Identifier" && entity.name !== "this") {
      binder.names.refer(binder.nameSpan(entity), entity.name, spaces);
    }
  }

  private bindKey(key: Node, computed: boolean | undefined): void {
    const name = keyName(key, computed);
    if (name !== undefined) this.binder.seen.typedMembers.add(name);
    else if (computed) visit(this.binder, key);
  }

  private bindTypeParameter(node: TSTypeParameter, place?: { scope: OpenScope; visibleFrom: number }): void {
    const { binder } = this;
    let span = binder.locate(node.name, spanOf(node).start);
    // In `<out out>` the first is a modifier.
    if (node.out && node.name === "out") span = binder.locate(node.name, span.end);
    const site = binder.names.declare(span, node.name, "class", { spaces: TYPE, ...place });
    if (node.constraint) binder.seen.types.push([site, node.constraint]);
    this.visit(node.constraint);
    this.visit(node.default);
  }

  private bindConditional({ checkType, extendsType, trueType, falseType }: TSConditionalType): void {
    const { names } = this.binder;
    const outer = this.inferring;
    this.visit(checkType);
    this.inferring = { scope: names.open(), visibleFrom: spanOf(trueType).start };
    this.visit(extendsType);
    this.inferring = outer;
    this.visit(trueType);
    names.close();
    this.visit(falseType);
  }

  private bindMapped({ typeParameter, nameType, typeAnnotation }: TSMappedType): void {
    const { binder } = this;
    binder.names.open();
    this.bindTypeParameter(typeParameter);
    if (nameType) binder.seen.remapsKeys = true;
    this.visit(nameType);
    this.visit(typeAnnotation);
    binder.names.close();
  }
}
