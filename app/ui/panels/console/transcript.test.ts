import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { transcript } from "./transcript.ts";

const stdout = (bytes) => ({ stream: "stdout", bytes: Buffer.from(bytes) });
const plain = (from, output, echoes, to = Infinity) =>
  stripVTControlCharacters(transcript({ from, to }, output, echoes));

test("puts typed lines where the program asked for them", () => {
  const echoes = [
    { time: 1, outputBytes: 3, text: "7" },
    { time: 2, outputBytes: 6, text: "9" },
  ];
  expect(plain(0, [stdout("p? q? ")], echoes)).toBe("p? 7\nq? 9\n");
});

test("shows a program's control characters and does not obey them", () => {
  const output = [stdout("\x1b[2Ja\x07\bb\x9b\u202e\r\n\tc")];
  expect(plain(0, output, [])).toBe("␛[2Ja␇␈b��\n\tc");
});

test("joins a character that two pieces share", () => {
  expect(plain(0, [stdout([0xc3]), stdout([0xa9])], [])).toBe("é");
});

test("stops at the moment, though a running program has written more", () => {
  expect(plain(0, [stdout("abc"), stdout("def")], [], 2)).toBe("ab");
});

test("says how much it leaves out", () => {
  const echoes = [{ time: 1, outputBytes: 0, text: "early" }];
  expect(plain(2000, [stdout("end")], echoes)).toBe("(2 kB before this; go back to see it)\nend");
});
