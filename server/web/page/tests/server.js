import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const PROGRAM = process.env.EARSHOT ?? here("../../../../build/earshot");

/** Gives the options that name it. */
function makeCertificate(folder) {
  const [certificate, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request = "req -x509 -newkey rsa:2048 -noenc -subj /CN=localhost".split(" ");
  execFileSync("openssl", [...request, "-out", certificate, "-keyout", key], { stdio: "ignore" });
  return ["--tls-cert", certificate, "--tls-key", key];
}

/** The real `earshot serve` on loopback. Its saves and its web port outlive a restart. */
export class Server {
  #process;
  #data;
  #map;
  #options;
  /** @type {URL} */
  address;
  /** @type {number} */
  telnetPort;

  /** Starts a server that is stopped and cleared away when the test ends. With a null map, it has the real game. */
  static async forTest(test, map = "hall", options = [], { tls = false } = {}) {
    const server = new Server();
    server.#data = await mkdtemp(join(tmpdir(), "earshot-web-"));
    server.#map = map === null ? [] : ["--map", here(`maps/${map}.lua`)];
    server.#options = [...options, ...(tls ? makeCertificate(server.#data) : [])];
    test.after(async () => {
      await server.stop();
      await rm(server.#data, { recursive: true });
    });
    await server.start();
    return server;
  }

  async start() {
    const ports = ["--port", "0", "--web-port", this.address?.port ?? "0"];
    const game = ["--data", this.#data, ...this.#map, "--seed", "1"];
    this.#process = spawn(PROGRAM, ["serve", ...ports, ...game, ...this.#options]);
    let errors = "";
    this.#process.stderr.on("data", (text) => (errors += text));
    await once(this.#process, "spawn");
    const lastWords = [];
    for await (const line of createInterface(this.#process.stdout)) {
      if (lastWords.push(line.split(" ").at(-1)) === 2) break;
    }
    if (lastWords.length < 2) throw new Error(`The server did not start: ${errors}`);
    this.telnetPort = Number(lastWords[0]);
    this.address = new URL(lastWords[1]);
  }

  /** Makes the server stop answering while its connections stay open. */
  freeze() {
    this.#process.kill("SIGSTOP");
  }

  thaw() {
    this.#process.kill("SIGCONT");
  }

  resetPassword(name, password) {
    execFileSync(PROGRAM, ["password", name, "--data", this.#data], { input: `${password}\n` });
  }

  async stop(signal = "SIGKILL") {
    if (this.#process?.kill(signal)) await once(this.#process, "exit");
  }

  /** Sends text to the telnet port, and returns all that is said until the server hangs up. */
  async telnet(text) {
    const socket = connect(this.telnetPort, "127.0.0.1");
    socket.write(text);
    let said = "";
    for await (const chunk of socket) said += chunk;
    return said;
  }
}
