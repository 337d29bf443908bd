import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./player.js";

for (const [name, signal] of [["ann", "SIGKILL"], ["Zoë_B", "SIGTERM"]]) {
  test(`after ${signal} and a restart, the page resumes the game of ${name} by itself`, async (t) => {
    const player = await Player.join(t, { name });
    await player.type("wait");
    await player.server.stop(signal);
    await player.waitFor("Trying again.");
    await player.server.start();
    await player.waitFor("Welcome back");
    assert.equal(await player.type("turn"), "It is turn 2.");
    assert.equal(await player.entries.filter({ hasText: "What is your name?" }).count(), 1);
    assert.equal(await player.entries.filter({ hasText: "Trying again." }).count(), 1);
  });
}

test("a command typed during an outage stays in the input, and is not sent later", async (t) => {
  const ann = await Player.join(t);
  await ann.server.stop();
  await ann.waitFor("Trying again.");
  assert.match(await ann.type("wait"), /^Not sent\./);
  await ann.server.start();
  await ann.waitFor("Welcome back");
  assert.equal(await ann.input.inputValue(), "wait");
  await ann.press("Enter");
  assert.equal(await ann.type("turn"), "It is turn 2.");
});

test("a command that got no answer is named, kept in the history, and not sent again", async (t) => {
  const ann = await Player.join(t);
  ann.server.freeze();
  await ann.keyboard.type("wait\n");
  await ann.server.stop();
  await ann.waitFor("No answer came to wait.");
  await ann.server.start();
  await ann.waitFor("Welcome back");
  await ann.keyboard.press("ArrowUp");
  assert.equal(await ann.input.inputValue(), "wait");
  await ann.keyboard.press("ArrowDown");
  assert.equal(await ann.type("turn"), "It is turn 1.");
});

test("a stall is told, and a command repeated during it does not run late", async (t) => {
  const ann = await Player.join(t);
  ann.server.freeze();
  assert.equal(await ann.type("wait"), "No answer yet to wait. Still waiting.");
  assert.equal(await ann.type("wait"), "Not sent. Still waiting for the last answer.");
  ann.server.thaw();
  await ann.headings.last().filter({ hasText: "wait" }).waitFor();
  await ann.input.fill("");
  assert.equal(await ann.type("turn"), "It is turn 2.");
});

test("a page that was taken over stays away until its button is pressed", async (t) => {
  const first = await Player.join(t);
  await first.page.clock.install();
  let sockets = 0;
  first.page.on("websocket", () => sockets++);
  const second = await Player.join(t, { server: first.server });
  await first.waitFor("use the Reconnect button");
  await first.page.clock.runFor(60_000);
  await second.type("wait");
  assert.equal(await first.type("turn"), "Not sent. Use the Reconnect button first.");
  assert.equal(sockets, 0);

  await first.tabTo("Reconnect");
  assert.match(await first.press("Enter"), /Welcome back/);
  assert.equal(await first.type("turn"), "It is turn 2.");
  await second.waitFor("use the Reconnect button");
});

test("after switch, a reconnection asks for a name", async (t) => {
  const ann = await Player.join(t);
  await ann.type("switch");
  await ann.server.stop();
  await ann.waitFor("Trying again.");
  await ann.server.start();
  await ann.waitFor("What is your name?");
});

test("the page and telnet play the same save", async (t) => {
  const ann = await Player.join(t);
  await ann.type("wait");
  assert.match(await ann.type("quit"), /Goodbye.*\n.*Reconnect/);
  assert.match(await ann.server.telnet("ann\r\nturn\r\nwait\r\nquit\r\n"), /It is turn 2\./);
  await ann.tabTo("Reconnect");
  await ann.press("Enter");
  assert.equal(await ann.type("turn"), "It is turn 3.");
});

test("a second command typed in an outage takes the first one's place", async (t) => {
  const ann = await Player.join(t);
  await ann.answerTo(() => ann.server.stop());
  await ann.type("look");
  await ann.type("status");
  assert.equal(await ann.input.inputValue(), "status");
});

test("what is typed with the focus in the log goes to the Command box", async (t) => {
  const ann = await Player.join(t);
  await ann.tabTo("Game", "Shift+Tab");
  assert.equal(await ann.type("turn"), "It is turn 1.");
});
