/** Listens to what the page's Web Audio really puts out, on the audio thread, so that no load can make it miss any. */

/** Runs in the page, before its own scripts. The meter's module needs `bypassCSP`. */
export function fitEars() {
  const meter = `registerProcessor("meter", class extends AudioWorkletProcessor {
    heard = { left: 0, right: 0, peak: 0 };
    constructor() {
      super();
      this.port.onmessage = () => {
        this.port.postMessage(this.heard);
        this.heard = { left: 0, right: 0, peak: 0 };
      };
    }
    process([channels]) {
      channels.forEach((samples, ear) => samples.forEach((sample) => {
        this.heard[ear ? "right" : "left"] += sample * sample;
        this.heard.peak = Math.max(this.heard.peak, Math.abs(sample));
      }));
      return true;
    }
  })`;
  const ears = (window.ears = { sources: [], notes: [] });

  window.AudioContext = class extends AudioContext {
    #tap = new GainNode(this, { channelCount: 2, channelCountMode: "explicit" });
    constructor() {
      super();
      ears.context = this;
      const speakers = super.destination;
      ears.meter = this.audioWorklet.addModule(URL.createObjectURL(new Blob([meter], { type: "text/javascript" })))
        .then(() => {
          const node = new AudioWorkletNode(this, "meter");
          this.#tap.connect(node).connect(speakers);
          return node;
        });
    }

    get destination() {
      return this.#tap;
    }
  };

  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    start(when) {
      ears.sources.push(this);
      this.addEventListener("ended", () => (this.ended = true));
      super.start(when);
    }
  };

  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      ears.socket = this;
      this.addEventListener("message", ({ data }) => (ears.frame = JSON.parse(data)));
    }

    send(data) {
      if (typeof data !== "string") ears.notes.push(JSON.parse(new TextDecoder().decode(data)).sound);
      super.send(data);
    }
  };
}

/** The energy in each ear, and the highest sample, since this was last asked. */
export function heard({ page }) {
  return page.evaluate(async () => {
    const { port } = await window.ears.meter;
    port.postMessage("");
    return new Promise((resolve) => (port.onmessage = ({ data }) => resolve(data)));
  });
}

/** Waits for some seconds by the audio's own clock. */
export async function letPlay({ page }, seconds) {
  const now = await page.evaluate(() => window.ears.context.currentTime);
  await page.waitForFunction((end) => window.ears.context.currentTime > end, now + seconds);
}

export function silence({ page }) {
  return page.waitForFunction(() => window.ears.sources.every(({ ended }) => ended));
}

/** Does something that brings a reply, and returns what is heard of it. */
export async function hear(player, act) {
  await silence(player);
  await heard(player);
  await player.page.evaluate(() => (window.ears.sources = []));
  await player.answerTo(act);
  await player.page.waitForFunction(() => window.ears.sources.length === window.ears.frame.sounds.length);
  await silence(player);
  return heard(player);
}
