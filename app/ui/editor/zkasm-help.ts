import type { Language } from "../../client/index.ts";
import { type editor, languages, type Position, Range } from "./monaco.ts";
import { registerNames } from "./zkasm-grammar.ts";

const { Keyword, Module, Constant, Variable, Reference } = languages.CompletionItemKind;

interface Entry {
  name: string;
  operands?: string;
  meaning?: string;
  kind: languages.CompletionItemKind;
}

/** The words that can open a line. */
function statements({ instructions, directives }: Language): Entry[] {
  return [
    ...instructions.map(({ mnemonic, operands, meaning, core }) => ({
      name: mnemonic,
      operands: operands.join(" "),
      meaning: core ? meaning : `${meaning}\n\nAn extended instruction.`,
      kind: Keyword,
    })),
    ...directives.map((directive) => ({ ...directive, kind: Module })),
  ];
}

const oracles = (language: Language): Entry[] =>
  language.oracles.map(({ name, meaning }) => ({ name, meaning, kind: Constant }));

function definedNames(model: editor.ITextModel): Entry[] {
  const names = model.getValue().match(/(?<=^[ \t]*)\w+(?=:)|(?<=\.const[ \t]+)\w+/gim) ?? [];
  return Array.from(new Set(names), (name) => ({ name, kind: Reference }));
}

const textBefore = (model: editor.ITextModel, { lineNumber }: Position, column: number) =>
  model.getLineContent(lineNumber).slice(0, column - 1);

const opensComment = /[;#]|\/\//;

const asMarkdown = (text: string) => text.replace(/[\\`*_<>[\]&]/g, "\\$&");

export function zkasmHover(language: Language): languages.HoverProvider {
  const entries = [...statements(language), ...oracles(language)];
  return {
    provideHover(model, position) {
      const word = model.getWordAtPosition(position)?.word.toLowerCase();
      const entry = entries.find(({ name }) => name.toLowerCase() === word);
      if (!entry || opensComment.test(textBefore(model, position, position.column))) return null;
      const { name, operands = "", meaning = "" } = entry;
      const syntax = `\`\`\`zkasm\n${name} ${operands}\n\`\`\``;
      return { contents: [{ value: syntax }, { value: asMarkdown(meaning) }] };
    },
  };
}

export function zkasmCompletion(language: Language): languages.CompletionItemProvider {
  const registers = registerNames(language).map((name): Entry => ({ name, kind: Variable }));
  return {
    triggerCharacters: ["."],
    provideCompletionItems(model, position) {
      const { lineNumber, column } = position;
      const typed = /[.\w]*$/.exec(textBefore(model, position, column))?.[0] ?? "";
      const start = column - typed.length;
      const before = textBefore(model, position, start);
      if (opensComment.test(before) || /^\d/.test(typed)) return { suggestions: [] };
      const entries = /^\s*(\w+:)?\s*$/.test(before)
        ? statements(language)
        : [...registers, ...definedNames(model), ...oracles(language)];
      return {
        suggestions: entries.map(({ name, operands, meaning, kind }, index) => ({
          label: { label: name, detail: operands && ` ${operands}` },
          kind,
          documentation: meaning,
          insertText: name,
          sortText: String(index).padStart(6, "0"),
          range: new Range(lineNumber, start, lineNumber, column),
        })),
      };
    },
  };
}
