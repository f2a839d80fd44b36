import { expect, test } from "vitest";
import { tempFolder } from "../tests/support/zkm.ts";
import { folderRuleBreaches } from "./folder-rule.ts";

const cmake = "set(portable_parts machine cache)\nset(native_parts crypto\n  proof)\n";
const breaches = (file, text) =>
  folderRuleBreaches(tempFolder({ "CMakeLists.txt": cmake, [file]: text }));

test.each([
  ["engine/proof/bubble/alu.cc", '#include "proof/a.h"\n#include "machine/b.h"\n#include <vector>'],
  ["engine/machine/a.cc", '// #include "proof/a.h"\n#include "machinery/a.h"'],
  ["engine/crypto/a.cc", "#include <sodium.h>"],
  ["engine/guest/a.c", '#include "zkm.h"\n#include <stdint.h>'],
  ["engine/machine/a.cc", '#include "guest/calls.h"'],
  ["wasm/a.cc", '#include "cache/plan.h"'],
  ["app/ui/panel/A.tsx", 'import { a } from "../../client/a.ts";'],
  ["app/client/a.ts", 'import { a } from "./ui/a.ts";'],
])("%s may hold %j", (file, text) => {
  expect(breaches(file, text)).toEqual([]);
});

test.each([
  ["engine/machine/a.h", '#include "cache/a.h"', "engine/machine may not use engine/cache"],
  ["engine/machine/b/a.h", '#include "../../proof/a.h"', "engine/machine may not use engine/proof"],
  ["engine/cache/a_test.cc", "# include <crypto/a.h>", "engine/cache may not use engine/crypto"],
  ["engine/cache/a.cc", "#include <openssl/evp.h>", "engine/cache may not use cryptography"],
  ["engine/guest/a.c", '#include "machine/a.h"', "engine/guest may not use engine/machine"],
  ["wasm/a.cc", '#include "crypto/a.h"', "wasm may not use engine/crypto"],
  ["app/client/a.ts", 'export * from "../ui/a.ts";', "app/client may not use app/ui"],
  ["app/client/a.ts", 'import "../ui";', "app/client may not use app/ui"],
  ["app/desktop/a.ts", 'await import("../ui/a.ts");', "app/desktop may not use app/ui"],
])("%s may not hold %j", (file, text, message) => {
  expect(breaches(file, `// Line one.\r\n\r\n${text}\r\n`)).toEqual([`${file}:3: ${message}`]);
});

test("a folder with no place in the order is reported", () => {
  expect(breaches("engine/extra/a.h", "")).toEqual([
    "engine/extra/a.h:1: its folder is not among the parts in CMakeLists.txt",
  ]);
});
