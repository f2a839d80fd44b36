// Drives the app as a user does: by what is on screen, with the mouse and the keys.
import { execFileSync } from "node:child_process";
import { chromium, type Locator, type Page } from "playwright-core";
import { expect, onTestFinished, type TestContext } from "vitest";
import { needTool } from "../support/reference-tools.ts";
import { type Running, startZkm, tempFolder } from "../support/zkm.ts";

/** Generous, since the first C build on a machine also compiles the C library. */
const patience = { timeout: 120_000 };

export const eventually = <Value>(read: () => Value) => expect.poll(read, patience);

/** Monaco and xterm.js draw spaces as no-break spaces. */
export const textOf = (locator: Locator) =>
  eventually(async () => (await locator.allInnerTexts()).join("\n").replace(/\s+/g, " "));

export class Ide {
  readonly page: Page;
  readonly folder: string | undefined;
  readonly home = tempFolder();
  studio: Running | undefined;

  constructor(page: Page, folder: string | undefined) {
    this.page = page;
    this.folder = folder;
  }

  async startStudio(...options: string[]): Promise<void> {
    const args = ["studio", ...(this.folder ? [this.folder] : []), ...options];
    this.studio = startZkm(args, { env: { ZKM_HOME: this.home } });
    const [address] = await this.studio.printed(/http:\S+(?=\n)/);
    await this.page.goto(address);
  }

  async killStudio(): Promise<void> {
    this.studio?.child.kill("SIGKILL");
    await this.studio?.result;
  }

  /** The process ids of the studio's parties of that role. */
  parties(role = "prover|verifier"): number[] {
    const table = execFileSync("ps", ["-A", "-o", "pid=,ppid=,args="], { encoding: "utf8" });
    const row = new RegExp(`^ *(\\d+) +${this.studio?.child.pid} .* (${role})$`, "gm");
    return Array.from(table.matchAll(row), ([, pid]) => Number(pid));
  }

  panel(name: string): Locator {
    return this.page.locator(`.panel[data-title="${name}"]`);
  }

  async show(name: string): Promise<Locator> {
    await this.page.getByRole("tab", { name }).click();
    return this.panel(name);
  }

  click(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  press(key: string): Promise<void> {
    return this.page.keyboard.press(key);
  }

  get status(): Locator {
    return this.page.getByRole("status", { name: "Run" });
  }

  get source(): Locator {
    return this.panel("Source").locator(".view-line");
  }

  get outcome(): Locator {
    return this.page.getByRole("region", { name: "Outcome" });
  }

  get unsavedMark(): Locator {
    return this.panel("Source").getByRole("img", { name: "unsaved" });
  }

  get time(): Locator {
    return this.page.getByLabel("Go to instruction");
  }

  register(name: string): Locator {
    return this.panel("Registers").locator(`dt:text-is("${name}") + dd`);
  }

  async putCursorOn(line: number): Promise<void> {
    await this.source.first().click();
    await this.press("ControlOrMeta+Home");
    for (let at = 1; at < line; at++) await this.press("ArrowDown");
  }

  async replaceLine(line: number, text: string): Promise<void> {
    await this.putCursorOn(line);
    await this.press("Shift+End");
    await this.page.keyboard.insertText(text);
    await this.press("Escape");
  }

  async selectWitness(label: string): Promise<void> {
    await this.page.getByRole("combobox", { name: "Witness" }).selectOption({ label });
  }

  async typeAtConsole(line: string): Promise<void> {
    await textOf(this.status).toContain("Waiting for");
    await this.page.getByLabel("Console input").fill(line);
    await this.press("Enter");
  }
}

/** Opens a project with `files`, or the first example. Any error in the page fails the test. */
export async function openIde(
  context: TestContext,
  files?: Record<string, string>,
  status = "Ready",
): Promise<Ide> {
  const browser = await chromium.launch({ executablePath: needTool(context, "chromium") });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(patience.timeout);
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  page.on("dialog", (dialog) => dialog.accept());
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });

  const ide = new Ide(page, files && tempFolder(files));
  await ide.startStudio();
  await textOf(ide.status).toBe(status);
  return ide;
}
