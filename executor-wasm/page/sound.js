// @ts-check
// The engine mixes on the main thread and keeps one 46 ms buffer in hand, so any longer frame is a gap
// in the sound. This asks it for buffers early, and keeps as many queued as the slowest recent frame needs.

import { hasLostGraphics } from "./graphics.js";

/** Seconds of sound in the queue, at least and at most. More would make every sound late. */
const [LEAST_LEAD, MOST_LEAD] = [0.11, 0.5];
const PUMP_MS = 15;
/** The share of a spare lead that is given up each second. */
const FORGETTING = 0.05;

export function queueSoundAhead() {
  const makeSource = AudioContext.prototype.createBufferSource;
  /** @type {(() => void)[]} The engine's requests to be called for its next buffer. */
  const waiting = [];
  let [queuedUntil, lead, lastPump] = [0, LEAST_LEAD, 0];

  /** @param {AudioContext} context */
  function pump(context) {
    // The game has then stopped, and its mixer is gone.
    if (hasLostGraphics()) return;
    const stall = context.currentTime - lastPump;
    lastPump = context.currentTime;
    lead = Math.min(Math.max(lead * (1 - FORGETTING * stall), stall * 1.5, LEAST_LEAD), MOST_LEAD);
    while (waiting.length > 0 && queuedUntil < context.currentTime + lead) waiting.shift()?.();
  }

  /** @type {number | undefined} */
  let timer;
  AudioContext.prototype.createBufferSource = function () {
    if (timer === undefined) {
      timer = setInterval(() => pump(this), PUMP_MS);
      // A game that went on by itself after a reload starts muted, and a phone mutes one after a call.
      for (const deed of ["pointerup", "keydown"]) addEventListener(deed, () => this.state === "running" || this.resume(), { capture: true });
    }
    const source = makeSource.call(this);
    const standIn = {
      /** @type {AudioBuffer | undefined} */
      buffer: undefined,
      onended() {},
      connect: () => source.connect(this.destination),
      start: (/** @type {number} */ when) => {
        const { buffer, onended } = standIn;
        if (!buffer) return;
        // A copy, since the engine writes into its buffer again before this one has played.
        source.buffer = this.createBuffer(buffer.numberOfChannels, buffer.length, buffer.sampleRate);
        for (let side = 0; side < buffer.numberOfChannels; side++) source.buffer.copyToChannel(buffer.getChannelData(side), side);
        source.start(when);
        // A hidden tab's timers are slowed, and this event is not.
        source.addEventListener("ended", () => pump(this));
        queuedUntil = when + buffer.duration;
        waiting.push(onended);
      },
    };
    return /** @type {AudioBufferSourceNode} */ (/** @type {unknown} */ (standIn));
  };
}
