import type { Language } from "../../client/index.ts";
import type { languages } from "./monaco.ts";

export const registerNames = ({ registerCount }: Language): string[] =>
  Array.from({ length: registerCount }, (_, number) => `r${number}`);

export function zkasmGrammar(language: Language): languages.IMonarchLanguage {
  const mnemonics = (core: boolean) =>
    language.instructions.filter((each) => each.core === core).map((each) => each.mnemonic);
  return {
    ignoreCase: true,
    core: mnemonics(true),
    extended: mnemonics(false),
    registers: registerNames(language),
    oracles: language.oracles.map((oracle) => oracle.name),
    tokenizer: {
      root: [
        [/(;|#|\/\/).*/, "comment"],
        [/"([^"\\]|\\.)*"?|'([^'\\]|\\.)'/, "string"],
        [/[a-z_.][\w.$]*:/, "label"],
        [/\.[a-z]+\b/, "keyword.directive"],
        [/\d\w*/, "number"],
        [
          /[a-z_.][\w.$]*/,
          {
            cases: {
              "@core": "keyword",
              "@extended": "keyword.extended",
              "@registers": "register",
              "@oracles": "constant",
              "@default": "identifier",
            },
          },
        ],
      ],
    },
  };
}
