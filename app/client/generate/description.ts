import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@babel/parser";
import type * as ast from "@babel/types";

export type Type = { name: string } | { arrayOf: Type };

export interface Field {
  name: string;
  type: Type;
  optional: boolean;
}

export interface Request {
  method: string;
  params: Field[];
  result: Type;
}

export interface Description {
  enums: Map<string, string[]>;
  structs: Map<string, Field[]>;
  /** By the name of their interface, which ends in "Requests". */
  endpoints: Map<string, Request[]>;
  /** Of all interfaces whose names end in "Events". */
  events: Field[];
}

function unsupported(node: ast.Node): never {
  const place = `${node.loc?.filename}:${node.loc?.start.line}`;
  throw new Error(`${place}: a message cannot be described with a ${node.type}`);
}

function nameOf(node: ast.Node): string {
  return node.type === "Identifier" ? node.name : unsupported(node);
}

function typeOf(node: ast.Node): Type {
  switch (node.type) {
    case "TSTypeAnnotation":
      return typeOf(node.typeAnnotation);
    case "TSArrayType":
      return { arrayOf: typeOf(node.elementType) };
    case "TSTypeReference":
      return { name: nameOf(node.typeName) };
    case "TSStringKeyword":
      return { name: "string" };
    case "TSBooleanKeyword":
      return { name: "boolean" };
    case "TSNumberKeyword":
      return { name: "number" };
    case "TSVoidKeyword":
      return { name: "void" };
    default:
      return unsupported(node);
  }
}

function fieldOf(node: ast.Node): Field {
  if (node.type !== "TSPropertySignature" || !node.typeAnnotation) return unsupported(node);
  return { name: nameOf(node.key), type: typeOf(node.typeAnnotation), optional: !!node.optional };
}

function paramsOf(node: ast.Node): Field[] {
  if (node.type === "TSTypeLiteral") return node.members.map(fieldOf);
  const annotated = node.type === "Identifier" || node.type === "TSTypeAnnotation";
  return annotated && node.typeAnnotation ? paramsOf(node.typeAnnotation) : unsupported(node);
}

function requestOf(node: ast.Node): Request {
  if (node.type !== "TSMethodSignature" || !node.returnType) return unsupported(node);
  const params = node.params.flatMap(paramsOf);
  return { method: nameOf(node.key), params, result: typeOf(node.returnType) };
}

function literalOf(node: ast.Node): string {
  const isString = node.type === "TSLiteralType" && node.literal.type === "StringLiteral";
  return isString ? (node.literal as ast.StringLiteral).value : unsupported(node);
}

function add(description: Description, node: ast.Declaration): void {
  if (node.type === "TSTypeAliasDeclaration") {
    // Any other alias is a scalar, which the other language defines for itself.
    if (node.typeAnnotation.type !== "TSUnionType") return;
    description.enums.set(node.id.name, node.typeAnnotation.types.map(literalOf));
    return;
  }
  if (node.type !== "TSInterfaceDeclaration" || node.extends?.length) unsupported(node);
  const [name, members] = [node.id.name, node.body.body];
  if (name.endsWith("Requests")) description.endpoints.set(name, members.map(requestOf));
  else if (name.endsWith("Events")) description.events.push(...members.map(fieldOf));
  else description.structs.set(name, members.map(fieldOf));
}

/** What the TypeScript files of `folder` export. */
export function readDescription(folder: string): Description {
  const description: Description = {
    enums: new Map(),
    structs: new Map(),
    endpoints: new Map(),
    events: [],
  };
  for (const file of readdirSync(folder).sort()) {
    const { program } = parse(readFileSync(join(folder, file), "utf8"), {
      sourceType: "module",
      sourceFilename: file,
      plugins: ["typescript"],
    });
    for (const node of program.body) {
      if (node.type === "ExportNamedDeclaration" && node.declaration) {
        add(description, node.declaration);
      }
    }
  }
  return description;
}
