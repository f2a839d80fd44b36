import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { decode, encode } from "@msgpack/msgpack";
import { expect, onTestFinished, test } from "vitest";
import { connectStudio } from "../../app/client/studio.ts";
import { start, tempFolder, zkm, zkmPath } from "../support/zkm.ts";
import { failure, partiesOf, startStudio } from "./studio.ts";

function get(url, path, headers = {}) {
  return new Promise((resolve, reject) => {
    const answered = (response, socket) => {
      onTestFinished(() => response.socket?.destroy());
      resolve({ status: response.statusCode, headers: response.headers, socket });
    };
    request({ host: url.hostname, port: url.port, path, headers })
      .on("response", answered)
      .on("upgrade", answered)
      .on("error", reject)
      .end();
  });
}

const upgrade = (url, query, headers) =>
  get(url, `/control${query}`, {
    connection: "Upgrade",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": Buffer.alloc(16).toString("base64"),
    ...headers,
  });

const queryOf = (address) => `?${address.hash.slice(1)}`;

test("every control socket wants its own token, the app's origin and its own host", async () => {
  const { studio, address, child } = await startStudio([tempFolder()]);
  const parties = await studio.call("startParties");
  const sockets = [
    { url: address, query: queryOf(address) },
    ...[parties.prover, parties.verifier].map((party) => {
      const url = new URL(party);
      return { url, query: url.search };
    }),
  ];
  const commandLines = JSON.stringify(partiesOf(child));
  expect(commandLines).toMatch(/prover.*verifier|verifier.*prover/);

  for (const [index, { url, query }] of sockets.entries()) {
    const status = async (...args) => (await upgrade(url, ...args)).status;
    expect(url.hostname).toBe("127.0.0.1");
    expect(query).toMatch(/^\?token=[0-9a-f]{32}$/);
    expect(commandLines).not.toContain(query.slice(-32));
    for (const wrong of ["", "?", "?token=", query.slice(0, -1), sockets.at(index - 1).query]) {
      expect(await status(wrong), wrong).toBe(403);
    }
    for (const origin of ["http://elsewhere.test", "null", "http://127.0.0.1:1", ""]) {
      expect(await status(query, { origin }), origin).toBe(403);
    }
    const host = `elsewhere.test:${url.port}`;
    expect(await status(query, { host, origin: `http://${host}` })).toBe(403);
    expect(await status(query, { origin: address.origin })).toBe(101);
  }
});

test("serves the app beside its own program, under a strict policy, and nothing else", async () => {
  const folder = tempFolder({
    "app/index.html": "<p>",
    "app/a/b.wasm": "",
    "app/c.mjs": "",
    "app/d.other": "",
    "secret.html": "",
  });
  mkdirSync(join(folder, "bin"));
  copyFileSync(zkmPath, join(folder, "bin/zkm"));
  const [address] = await start(join(folder, "bin/zkm"), ["studio", folder]).printed(/http:.*\n/);
  const url = new URL(address);

  expect(await (await fetch(url)).text()).toBe("<p>");
  expect((await get(url, "/c.mjs")).headers["content-type"]).toMatch(/^text\/javascript/);
  expect((await get(url, "/d.other")).status).toBe(200);
  const { headers } = await get(url, "/a/b.wasm?v=1");
  expect(headers["content-type"]).toBe("application/wasm");
  expect(headers["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm/,
  );
  for (const path of ["/../secret.html", "/%2e%2e/secret.html", `/${folder}/secret.html`, "/a"]) {
    expect((await get(url, path)).status, path).toBe(404);
  }
  expect((await get(url, "/", { host: "elsewhere.test" })).status).toBe(403);
});

test("a malformed request gets an error, and the next one its answer", async () => {
  const { address } = await startStudio([tempFolder()]);
  const socket = new WebSocket(`ws://${address.host}/control${queryOf(address)}`);
  socket.binaryType = "arraybuffer";
  await once(socket, "open");
  const ask = async (message) => {
    socket.send(message);
    return decode((await once(socket, "message"))[0].data);
  };
  const arraysInArrays = new Uint8Array(1 << 20).fill(0x91);
  for (const [message, pattern] of [
    ["text", /not MessagePack/],
    [arraysInArrays, /nested too deeply/],
    [encode({ id: 1, method: "prepare", params: {} }), /'method'/],
    [encode({ id: 1, method: "readFile", params: { path: 7 } }), /'path'/],
    [encode({ id: 1, method: "stopParties", params: { id: -1 } }), /'id'/],
  ]) {
    expect((await ask(message)).error).toEqual(failure("input", pattern));
  }
  expect((await ask(encode({ id: 2, method: "project", params: {} }))).result.files).toEqual([]);
  socket.close();
});

test("a message over the limit is refused at its header", async () => {
  const { studio, address } = await startStudio([tempFolder()]);
  const { socket } = await upgrade(address, queryOf(address));
  const oneGibibyte = [0, 0, 0, 0, 0x40, 0, 0, 0];
  socket.write(Buffer.from([0x82, 0xff, ...oneGibibyte, 1, 2, 3, 4]));
  const [closing] = await once(socket, "data");
  const messageTooBig = 1009;
  expect(closing.readUInt16BE(2)).toBe(messageTooBig);
  expect((await studio.call("project")).files).toEqual([]);
});

test("a taken port or a missing project is named, with status 2", async () => {
  const { address } = await startStudio([tempFolder()]);
  expect(await zkm(["studio", tempFolder(), "--port", address.port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`port ${address.port}: it is in use`),
  });
  expect(await zkm(["studio", join(tempFolder(), "gone")])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/gone: No such file/),
  });
});

test("the studio can end with its parent, and the client says that it is gone", async () => {
  const child = spawn(zkmPath, ["studio", tempFolder(), "--exit-with-stdin"]);
  onTestFinished(() => void child.kill());
  const studio = connectStudio(String(await once(child.stdout, "data")));
  await studio.call("project");

  const lost = new Promise((resolve) => studio.on("disconnected", resolve));
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await lost).toMatchObject(failure("disconnected", /the studio was lost/));
  await expect(studio.call("project")).rejects.toMatchObject(
    failure("disconnected", /not connect/),
  );
});
