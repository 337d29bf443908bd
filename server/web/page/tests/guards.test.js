import assert from "node:assert/strict";
import { request } from "node:http";
import { test } from "node:test";
import { browser } from "./browser.js";
import { Player } from "./player.js";
import { Server } from "./server.js";

const UPGRADE = {
  "Connection": "Upgrade",
  "Upgrade": "websocket",
  "Sec-WebSocket-Version": "13",
  "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
};

/** Asks the test's own server on loopback, whatever names the headers hold. */
function ask(server, path, headers = {}) {
  return new Promise((resolve, reject) => {
    const done = (response) => {
      response.socket.destroy();
      resolve(response);
    };
    request({ host: "127.0.0.1", port: server.address.port, path, headers, agent: false })
      .on("response", done).on("upgrade", done).on("error", reject).end();
  });
}

const status = async (...question) => (await ask(...question)).statusCode;

test("another site's Host is refused", async (t) => {
  const server = await Server.forTest(t);
  assert.equal(await status(server, "/", { Host: server.address.host }), 200);
  for (const Host of ["other.test", `localhost.other.test:${server.address.port}`, "127.0.0.1.other.test"]) {
    assert.equal(await status(server, "/", { Host }), 403, Host);
    assert.equal(await status(server, "/play", { ...UPGRADE, Host, Origin: `http://${Host}` }), 403, Host);
  }
});

test("another site's Origin cannot open the WebSocket", async (t) => {
  const server = await Server.forTest(t);
  const from = (Origin) => status(server, "/play", { ...UPGRADE, Host: server.address.host, Origin });
  assert.equal(await from(server.address.origin), 101);
  for (const origin of ["http://other.test", "null", "http://localhost:1", `${server.address.origin}.other.test`]) {
    assert.equal(await from(origin), 403, origin);
  }
});

test("only the page's own files are served", async (t) => {
  const server = await Server.forTest(t);
  for (const path of ["/../package.json", "/%2e%2e/eslint.config.js", "/earshot.db"]) {
    assert.equal(await status(server, path), 404, path);
  }
});

test("the content policy is strict, and the browser runs no inline script under it", async (t) => {
  const server = await Server.forTest(t);
  const policy = (await ask(server, "/")).headers["content-security-policy"];
  assert.match(policy, /default-src 'none'/);
  assert.match(policy, /frame-ancestors 'none'/);
  assert.doesNotMatch(policy, /unsafe|\*|https?:|data:/);

  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(server.address.href);
  const outcome = await page.evaluate(() => new Promise((resolve) => {
    window.ran = () => resolve("ran");
    document.addEventListener("securitypolicyviolation", () => resolve("blocked"));
    document.body.append(Object.assign(document.createElement("script"), { text: "ran()" }));
  }));
  assert.equal(outcome, "blocked");
});

test("the telnet port hangs up on an HTTP request, and runs nothing in it", async (t) => {
  const server = await Server.forTest(t);
  const said = await server.telnet("POST / HTTP/1.1\r\nHost: localhost\r\n\r\nann\r\nturn\r\n");
  assert.doesNotMatch(said, /new name|It is turn/);
});

test("the plain WebSocket answers each line with a frame of text", async (t) => {
  const { page } = await Player.join(t, { name: null });
  const frames = await page.evaluate(() => new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}/play`);
    const received = [];
    socket.onopen = () => ["bob", "turn", "quit"].forEach((line) => socket.send(line));
    socket.onmessage = ({ data }) => received.push(data);
    socket.onclose = () => resolve(received);
  }));
  assert.equal(frames.length, 4);
  assert.equal(frames[2], "It is turn 1.\n");
});
