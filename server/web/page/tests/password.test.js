import assert from "node:assert/strict";
import { test } from "node:test";
import { FIREFOX_TOO } from "./browser.js";
import { Player } from "./player.js";
import { Server } from "./server.js";

const PASSWORD = "plum-tiger-42";

function recordSpeech() {
  window.spoken = [];
  speechSynthesis.speak = ({ text }) => window.spoken.push(text);
}

async function arrive(t, name = "ann", ...options) {
  const server = await Server.forTest(t, "hall", ["--passwords", "on", ...options]);
  return Player.join(t, { server, name, spy: recordSpeech, options: { speech: true } });
}

async function register(t) {
  const ann = await arrive(t);
  await ann.type(PASSWORD);
  await ann.type(PASSWORD);
  return ann;
}

/** Looks in the page, the storage, the speech, the fields and the history. */
async function assertNoTrace(player) {
  const traces = [await player.page.content()];
  traces.push(await player.page.evaluate(() => JSON.stringify([
    { ...localStorage }, { ...sessionStorage }, document.cookie, location.href, window.spoken,
    [...document.querySelectorAll("input")].map(({ value }) => value),
  ])));
  for (let presses = 0; presses < 5; presses++) {
    await player.keyboard.press("ArrowUp");
    traces.push(await player.page.locator("#command").inputValue());
  }
  assert.doesNotMatch(traces.join(), /plum|tiger/i);
}

test("a password is typed in a labeled password field, and leaves no trace", FIREFOX_TOO, async (t) => {
  const ann = await arrive(t, null);
  assert.match(await ann.type("ann"), /Choose a password/);
  assert.equal(await ann.focused(), "Password");
  assert.equal(await ann.page.getByLabel("Password").getAttribute("type"), "password");
  assert.equal(await ann.input.count(), 0);
  assert.equal(await ann.type(PASSWORD), "Type the password again.");
  assert.match(await ann.type(PASSWORD), /You are in room 1/);
  assert.equal(await ann.focused(), "Command");
  assert.deepEqual((await ann.headings.allTextContents()).slice(-3), ["ann", "Password", "Password"]);
  assert.ok(await ann.page.evaluate(() => window.spoken.includes("Type the password again.")));
  await assertNoTrace(ann);
});

test("a reconnection or a reload needs no password, and a command typed meanwhile is whole", FIREFOX_TOO, async (t) => {
  const ann = await register(t);
  await ann.server.stop();
  await ann.waitFor("Trying again.");
  await ann.keyboard.type("tu");
  await ann.server.start();
  await ann.waitFor("Welcome back");
  assert.equal(await ann.type("rn"), "It is turn 1.");
  await ann.page.reload();
  await ann.waitFor("Welcome back");
  assert.equal(await ann.type("turn"), "It is turn 1.");
  await assertNoTrace(ann);
});

test("after quit, neither the button nor a reload gets in without the password", async (t) => {
  const ann = await register(t);
  await ann.type("quit");
  await ann.tabTo("Reconnect");
  assert.equal(await ann.press("Enter"), "What is your password?");
  await ann.page.reload();
  await ann.waitFor("What is your name?");
});

/** The server goes down, and comes back with another password, as the player types a command. */
async function typeThroughReset(ann, command) {
  await ann.server.stop();
  await ann.waitFor("Trying again.");
  ann.server.resetPassword("ann", `new-${PASSWORD}`);
  await ann.keyboard.type(command[0]);
  await ann.server.start();
  await ann.keyboard.type(command.slice(1), { delay: 200 });
  await ann.waitFor("What is your password?");
}

test("a reset revokes the token, and the question waits for a pause in typing", async (t) => {
  const ann = await register(t);
  await typeThroughReset(ann, "where the nearest orc");
  assert.equal(await ann.entries.last().textContent(), "What is your password?");
  assert.match(await ann.type(`new-${PASSWORD}`), /Welcome back/);
  assert.equal(await ann.input.inputValue(), "where the nearest orc");
});

test("a kept command never becomes a name", async (t) => {
  const ann = await register(t);
  await typeThroughReset(ann, "zap orc");
  assert.equal(await ann.type("switch"), "What is your name?");
  assert.equal(await ann.press("Enter"), "What is your name?");
  await ann.keyboard.press("ArrowUp");
  assert.equal(await ann.input.inputValue(), "zap orc");
});

for (const signal of ["SIGKILL", "SIGTERM"]) {
  test(`a password that is typed across ${signal} and a restart stays in its field`, async (t) => {
    const ann = await arrive(t);
    await ann.keyboard.type(PASSWORD.slice(0, 4));
    await ann.server.stop(signal);
    await ann.waitFor("Trying again.");
    await ann.server.start();
    await ann.waitFor("Choose a password");
    assert.equal(await ann.type(PASSWORD.slice(4)), "Type the password again.");
    assert.match(await ann.type(PASSWORD), /You are in room 1/);
    await assertNoTrace(ann);
  });
}

test("a password that is typed ahead, or never answered, leaves no trace", async (t) => {
  const ann = await arrive(t, null);
  ann.server.freeze();
  await ann.keyboard.type(`ann\n${PASSWORD}\n`);
  await ann.server.stop();
  await ann.waitFor("No answer came to ann, Password.");
  await assertNoTrace(ann);
});

test("a second Enter on the name leaves the password hidden, and a button leads back", FIREFOX_TOO, async (t) => {
  const ann = await register(t);
  await ann.type("switch");
  await ann.keyboard.type("ann\n\n");
  await ann.waitFor("To give another name, type switch.");
  assert.match(await ann.type(PASSWORD), /Welcome back/);
  await assertNoTrace(ann);
  await ann.input.fill("");
  await ann.type("switch");
  await ann.type("ann");
  assert.equal(await ann.answerTo(() => ann.button("Another name").click()), "What is your name?");
  assert.equal(await ann.focused(), "Command");
});

/** Types the password to a connection that has ended, and then goes on as the page says to. */
async function tryOnceMore(ann) {
  await ann.waitFor("use the Reconnect button");
  assert.equal(await ann.focused(), "Password");
  assert.match(await ann.type(PASSWORD), /^Not sent/);
  await ann.tabTo("Reconnect");
  assert.equal(await ann.press("Enter"), "What is your password?");
  assert.match(await ann.type(PASSWORD), /You are in room 1/);
  await assertNoTrace(ann);
}

test("a fourth try at a password is hidden too", FIREFOX_TOO, async (t) => {
  const ann = await register(t);
  await ann.type("switch");
  await ann.type("ann");
  for (let guesses = 0; guesses < 3; guesses++) assert.match(await ann.type(`${PASSWORD}x`), /is wrong/);
  await tryOnceMore(ann);
});

test("so is one that comes after the time to log in", async (t) => {
  const ann = await arrive(t, null, "--login-seconds", "4");
  ann.server.resetPassword("ann", PASSWORD);
  await ann.type("ann");
  await tryOnceMore(ann);
});

test("a name and a password that both come too late are not shown", async (t) => {
  const ann = await arrive(t, null, "--login-seconds", "2");
  await ann.waitFor("too long to log in");
  await ann.type("ann");
  await ann.keyboard.type(PASSWORD);
  await assertNoTrace(ann);
});

test("a password is changed unseen, even by one who puts it on the command's line", async (t) => {
  const ann = await register(t);
  const changed = `new-${PASSWORD}`;
  for (const line of ["pasword", "look; set password"]) {
    await ann.type(`${line} ${changed}`);
  }
  assert.equal(await ann.focused(), "Password");
  assert.equal(await ann.type("cancel"), "Never mind.");
  await ann.keyboard.type(`password\n${PASSWORD}\n`);
  await ann.waitFor("Choose a new password");
  await ann.type(changed);
  assert.equal(await ann.type(changed), "Your new password is set.");
  await assertNoTrace(ann);
  await ann.page.reload();
  await ann.waitFor("Welcome back");
});

test("with a certificate, the page and its game come over TLS", async (t) => {
  const server = await Server.forTest(t, "hall", ["--passwords", "on"], { tls: true });
  assert.equal(server.address.protocol, "https:");
  const ann = await Player.join(t, { server, ignoreHTTPSErrors: true });
  await ann.type(PASSWORD);
  assert.match(await ann.type(PASSWORD), /You are in room 1/);
  assert.match(await ann.type("quit"), /Goodbye/);
});
