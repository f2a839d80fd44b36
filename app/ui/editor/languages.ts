import { emulator } from "../state/run.ts";
import { languages } from "./monaco.ts";
import { zkasmGrammar } from "./zkasm-grammar.ts";
import { zkasmCompletion, zkasmHover } from "./zkasm-help.ts";

function registerJson(): void {
  languages.register({ id: "json", extensions: [".json"] });
  languages.setMonarchTokensProvider("json", {
    tokenizer: {
      root: [
        [/"([^"\\]|\\.)*"(?=\s*:)/, "key"],
        [/"([^"\\]|\\.)*"?/, "string"],
        [/-?\d[\d.eE+-]*/, "number"],
        [/true|false|null/, "keyword"],
      ],
    },
  });
}

export async function registerLanguages(): Promise<void> {
  registerJson();
  languages.register({ id: "zkasm", extensions: [".zkasm"] });
  languages.setLanguageConfiguration("zkasm", {
    comments: { lineComment: ";" },
    wordPattern: /\.?\w+/,
    onEnterRules: [
      { beforeText: /^\w+:\s*$/, action: { indentAction: languages.IndentAction.Indent } },
    ],
  });
  const language = await emulator.call("language");
  languages.setMonarchTokensProvider("zkasm", zkasmGrammar(language));
  languages.registerHoverProvider("zkasm", zkasmHover(language));
  languages.registerCompletionItemProvider("zkasm", zkasmCompletion(language));
}
