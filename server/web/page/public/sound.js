/** @import { Ambience, Sound } from "./protocol.js" */
import { home } from "./home.js";

/** The time constant of a cross-fade, in seconds. It is all but over after five. */
const FADE = 0.25;
/** Sounds that overlap are turned down together. Alone, they pass almost untouched. */
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0, release: 0.1 };
/** The limiter adds gain of its own, which this takes back. */
const HEADROOM = 0.7;

/** @typedef {{source: AudioBufferSourceNode, gain: AudioParam}} Voice */

/** Plays the server's sound files: each reply's own, and the bed that loops under them. */
export class SoundPlayer {
  #onChange;
  #wanted = false;
  /** @type {{context: AudioContext, mix: AudioNode} | undefined} */
  #audio;
  /** @type {Map<string, Promise<AudioBuffer | null>>} A name carries a version, so none goes stale. */
  #buffers = new Map();
  /** @type {{source: AudioBufferSourceNode, start: number}[]} The last reply's. A new list cuts them off. */
  #queue = [];
  /** @type {Ambience | null} */
  #ambience = null;
  /** @type {{file: string, voice?: Voice} | null} It has no voice while it loads. */
  #bed = null;

  /** @param {(playing: boolean) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Whether sound is wanted, and the browser lets it out. Most want a gesture first. */
  get playing() {
    return this.#wanted && this.#audio?.context.state === "running";
  }

  /** @param {boolean} wanted */
  turn(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    if (wanted) this.wake();
    else this.cutOff();
    this.#changed();
  }

  /** Call it within each gesture, since a phone takes the sound away again for a call or a lock. */
  wake() {
    if (!this.#wanted || !window.AudioContext || this.playing) return;
    if (!this.#audio) {
      // Or else an iPhone's silent switch mutes sounds that stand for words.
      if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" });
      const context = new AudioContext();
      const mix = new DynamicsCompressorNode(context, LIMITER);
      mix.connect(new GainNode(context, { gain: HEADROOM })).connect(context.destination);
      context.onstatechange = () => this.#changed();
      this.#audio = { context, mix };
    }
    // A browser with no sound device refuses, and the state then tells of it.
    this.#audio.context.resume().catch(() => {});
  }

  /**
   * @param {Sound[]} sounds
   * @param {boolean} turning Whether the way that the hero faces sounds straight ahead.
   */
  async play(sounds, turning) {
    this.cutOff();
    if (!this.playing) return;
    const queue = this.#queue;
    // All are loaded before any starts, so that they keep their order.
    const buffers = await Promise.all(sounds.map(({ file, turned }) => this.#load(turning ? turned : file)));
    if (queue !== this.#queue) return;
    const now = this.#now();
    buffers.forEach((buffer, index) => {
      if (!buffer) return;
      const { source } = this.#voice(buffer, sounds[index].volume);
      const start = now + sounds[index].delay / 1000;
      source.start(start);
      queue.push({ source, start });
    });
  }

  /** Drops the last reply's sounds that have not started. */
  cutOff() {
    for (const { source, start } of this.#queue) if (start > this.#now()) source.stop();
    this.#queue = [];
  }

  /** @param {Ambience | null} ambience The bed that should be looping now. */
  loop(ambience) {
    this.#ambience = ambience;
    const file = this.playing ? ambience?.file : undefined;
    if (file !== this.#bed?.file) {
      this.#fadeBed(0);
      this.#bed?.voice?.source.stop(this.#now() + 8 * FADE);
      this.#bed = null;
      if (file) void this.#startBed(file);
    }
    this.#fadeBed(ambience?.volume ?? 0);
  }

  /** @param {string} file */
  async #startBed(file) {
    /** @type {{file: string, voice?: Voice}} */
    const bed = (this.#bed = { file });
    const buffer = await this.#load(file);
    if (bed !== this.#bed) return;
    if (!buffer) {
      this.#bed = null;
      return;
    }
    bed.voice = this.#voice(buffer, 0);
    bed.voice.source.loop = true;
    bed.voice.source.start();
    this.#fadeBed(this.#ambience?.volume ?? 0);
  }

  /** @param {number} volume */
  #fadeBed(volume) {
    this.#bed?.voice?.gain.setTargetAtTime(volume / 100, this.#now(), FADE);
  }

  #changed() {
    this.loop(this.#ambience);
    this.#onChange(this.playing);
  }

  #now() {
    return this.#started().context.currentTime;
  }

  #started() {
    if (!this.#audio) throw new Error("Sound has not been started.");
    return this.#audio;
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {number} volume
   * @returns {Voice}
   */
  #voice(buffer, volume) {
    const { context, mix } = this.#started();
    const source = new AudioBufferSourceNode(context, { buffer });
    const level = new GainNode(context, { gain: volume / 100 });
    source.connect(level).connect(mix);
    source.onended = () => level.disconnect();
    return { source, gain: level.gain };
  }

  /**
   * @param {string} file
   * @returns {Promise<AudioBuffer | null>} Null if it cannot be had. It is then tried again next time.
   */
  #load(file) {
    const buffer = this.#buffers.get(file) ?? home.fetchSound(file)
      .then((bytes) => this.#started().context.decodeAudioData(bytes))
      .catch(() => {
        this.#buffers.delete(file);
        return null;
      });
    this.#buffers.set(file, buffer);
    return buffer;
  }
}
