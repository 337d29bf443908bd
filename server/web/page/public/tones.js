/** @import { Cue } from "./protocol.js" */
import { bearing } from "./compass.js";

/** @typedef {{wave: OscillatorType, notes: number[]}} Tone Its notes are in hertz. */

/** @type {Map<string, Tone>} */
const TONES = new Map([
  ["monster", { wave: "triangle", notes: [440, 660] }],
  ["hit", { wave: "triangle", notes: [880] }],
  ["hurt", { wave: "sawtooth", notes: [180, 120] }],
  ["low_health", { wave: "square", notes: [520, 390, 260] }],
]);

const NOTE_SECONDS = 0.08;
const GAP_SECONDS = 0.04;
const LOUDEST = 0.2;
const HALF_VOLUME_FEET = 80;
const MOST_TONES = 4;

/** @type {AudioContext | undefined} Made at first use, since browsers want a key press first. */
let audio;

/**
 * Plays the tones of one reply, one after another.
 * @param {Cue[]} cues
 * @param {number} heading The bearing that sounds straight ahead.
 */
export function playCues(cues, heading) {
  const chosen = choose(cues);
  if (chosen.length === 0) return;
  audio ??= new AudioContext();
  void audio.resume();
  let time = audio.currentTime;
  for (const cue of chosen) time = play(audio, cue, heading, time) + GAP_SECONDS;
}

/**
 * One cue for each kind and direction, and only a few, so that a long fight stays short.
 * Low health comes first, so that it is never the one left out.
 * @param {Cue[]} cues
 * @returns {Cue[]}
 */
function choose(cues) {
  return cues
    .filter(({ kind }) => TONES.has(kind))
    .filter((cue, index, all) =>
      index === all.findIndex(({ kind, direction }) => kind === cue.kind && direction === cue.direction))
    .sort((a, b) => Number(b.kind === "low_health") - Number(a.kind === "low_health"))
    .slice(0, MOST_TONES);
}

/**
 * Stereo cannot tell ahead from behind, so pitch does: higher ahead, lower behind.
 * @param {AudioContext} context
 * @param {Cue} cue
 * @param {number} heading
 * @param {number} start
 * @returns {number} When it ends.
 */
function play(context, cue, heading, start) {
  const { wave, notes } = /** @type {Tone} */ (TONES.get(cue.kind));
  const angle = bearing(cue.direction);
  const pan = angle === null ? 0 : Math.sin(angle - heading);
  const pitch = angle === null ? 1 : 2 ** (Math.cos(angle - heading) / 3);
  const volume = LOUDEST / (1 + (cue.distance ?? 0) / HALF_VOLUME_FEET);
  const end = start + notes.length * NOTE_SECONDS;

  const oscillator = new OscillatorNode(context, { type: wave });
  const envelope = new GainNode(context, { gain: 0 });
  notes.forEach((hertz, index) => {
    const time = start + index * NOTE_SECONDS;
    oscillator.frequency.setValueAtTime(hertz * pitch, time);
    envelope.gain.setValueAtTime(0, time);
    envelope.gain.linearRampToValueAtTime(volume, time + NOTE_SECONDS / 8);
    envelope.gain.linearRampToValueAtTime(0, time + NOTE_SECONDS);
  });
  oscillator.connect(envelope).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
  oscillator.start(start);
  oscillator.stop(end);
  return end;
}
