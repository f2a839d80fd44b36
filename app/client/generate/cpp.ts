// Writes the C++ header of the messages to the path that is its argument.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Field, readDescription, type Type } from "./description.ts";

const { enums, structs, endpoints, events } = readDescription(
  join(import.meta.dirname, "../messages"),
);

const builtIn: Record<string, string> = {
  string: "std::string",
  boolean: "bool",
  number: "double",
  void: "std::monostate",
  PackedWords: "Bytes",
};

const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);
const snakeCase = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const variant = (types: string[]) => `std::variant<${[...new Set(types)].join(", ")}>`;

const declarations: string[] = [];
const declared = new Set<string>();

/** Also declares the type, since C++ needs that before its use. */
function use(type: Type): string {
  if ("arrayOf" in type) return `std::vector<${use(type.arrayOf)}>`;
  const fields = structs.get(type.name);
  if (fields && !declared.has(type.name)) declareStruct(type.name, fields);
  return builtIn[type.name] ?? type.name;
}

function declareStruct(name: string, fields: Field[], preamble: string[] = []): string {
  const members = fields.map((field) => {
    const type = field.optional ? `std::optional<${use(field.type)}>` : use(field.type);
    return `${type} ${snakeCase(field.name)}{};`;
  });
  const visits = fields.map((field) => `visit("${field.name}", self.${snakeCase(field.name)});`);
  const parameters = "[[maybe_unused]] this auto& self, [[maybe_unused]] auto visit";
  const body = [...preamble, ...members, `void each_field(${parameters}) { ${visits.join(" ")} }`];
  declarations.push(`struct ${name} {\n  ${body.join("\n  ")}\n};`);
  declared.add(name);
  return name;
}

for (const [name, values] of enums) {
  const constants = values.map((value) => `k${capitalised(value)}`).join(", ");
  const names = values.map((value) => `"${value}"`).join(", ");
  declarations.push(
    `enum class ${name} : std::uint8_t { ${constants} };\n` +
      `constexpr auto names_of(${name}) { return std::to_array<std::string_view>({${names}}); }`,
  );
}

const named = (name: string) => `static constexpr std::string_view kName = "${name}";`;

for (const [name, requests] of endpoints) {
  const types = requests.map(({ method, params, result }) =>
    declareStruct(`${capitalised(method)}Request`, params, [
      named(method),
      `using Result = ${use(result)};`,
    ]),
  );
  declarations.push(`using ${name} = ${variant(types)};`);
}

const results = [...endpoints.values()].flat().map((request) => use(request.result));
const eventTypes = events.map((event) =>
  declareStruct(
    `${capitalised(event.name)}Event`,
    [{ ...event, name: "data" }],
    [named(event.name)],
  ),
);
declarations.push(`using AnyResult = ${variant(results)};`);
declarations.push(`using AnyEvent = ${variant(eventTypes)};`);

writeFileSync(
  process.argv[2] as string,
  `// Generated from app/client/messages, which has the comments.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "machine/word.h"

namespace zkm::messages {

using Count = std::uint64_t;

${declarations.join("\n\n")}

}  // namespace zkm::messages
`,
);
