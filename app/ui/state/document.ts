import type { Draft, FileContents } from "../../client/index.ts";
import { editor, Uri } from "../editor/monaco.ts";

function decode({ contents }: FileContents): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(contents);
  } catch {
    throw new Error("It is not UTF-8 text, so editing it here could damage it.");
  }
}

let created = 0;

/** A file in the editor. Its model keeps the line endings and the byte order mark that it had. */
export class Document {
  readonly project: string;
  readonly path: string;
  readonly model: editor.ITextModel;
  /** Of the file on disk that the text started from; nothing if there is no such file. */
  version: string | undefined;
  view: editor.ICodeEditorViewState | null = null;
  /** The model evens out mixed line endings, so its text may differ from the file's unedited. */
  #saved: { inModel: string; onDisk: string } | undefined;

  constructor(project: string, path: string, file: FileContents | undefined, draft?: Draft) {
    this.project = project;
    this.path = path;
    // Monaco picks the language by the address, which must be unique.
    const address = Uri.from({ scheme: "inmemory", path: `/${created++}/${path}` });
    this.model = editor.createModel(file ? decode(file) : "", undefined, address);
    if (file) this.markSaved(this.text, file.version, decode(file));
    if (draft?.text === undefined) return;
    this.#replaceText(draft.text);
    if (this.dirty) this.version = draft.version;
  }

  get text(): string {
    return this.model.getValue(editor.EndOfLinePreference.TextDefined, true);
  }

  get dirty(): boolean {
    return this.text !== this.#saved?.inModel;
  }

  /** Merely opening an input must not change its bytes, and with them the statement. */
  get textToBuild(): string {
    return this.#saved && !this.dirty ? this.#saved.onDisk : this.text;
  }

  markSaved(inModel: string, version: string, onDisk = inModel): void {
    this.#saved = { inModel, onDisk };
    this.version = version;
  }

  /** Takes the text on disk, as an edit that can be undone. */
  revertTo(file: FileContents): void {
    this.#replaceText(decode(file));
    this.markSaved(this.text, file.version, decode(file));
  }

  toDraft(text: string | undefined): Draft {
    const { project, path, version } = this;
    return { project, path, version, text, editedAt: Date.now() };
  }

  #replaceText(text: string): void {
    const edit = { range: this.model.getFullModelRange(), text: text.replace(/^\uFEFF/, "") };
    this.model.pushStackElement();
    const { CRLF, LF } = editor.EndOfLineSequence;
    this.model.pushEOL(text.includes("\r\n") ? CRLF : LF);
    this.model.pushEditOperations([], [edit], () => null);
    this.model.pushStackElement();
  }
}
