// The piezo buzzer: a square wave that follows the pin.

const VOLUME = 0.04;
const LEAD_SECONDS = 0.06; // Frames come unevenly, so they are played a little late.
// If the frames stop, so does the sound.
const LONGEST_TONE_SECONDS = 2;

export class Buzzer {
  enabled = true;
  #audio;
  #pitch;
  #volume;
  #lastChange = 0;

  // A browser allows sound only after a press.
  wake() {
    if (!this.#audio) {
      this.#audio = new AudioContext();
      const oscillator = new OscillatorNode(this.#audio, { type: "square" });
      const gain = new GainNode(this.#audio, { gain: 0 });
      oscillator.connect(gain).connect(this.#audio.destination);
      oscillator.start();
      this.#pitch = oscillator.frequency;
      this.#volume = gain.gain;
    }
    this.#audio.resume();
  }

  // Each change is [ms into the frame, Hz], with 0 Hz for silence.
  play(changes) {
    if (this.#audio?.state !== "running") return;
    const start = Math.max(this.#audio.currentTime + LEAD_SECONDS, this.#lastChange);
    this.#volume.cancelScheduledValues(start);
    for (const [ms, hz] of this.enabled ? changes : [[0, 0]]) {
      this.#lastChange = start + ms / 1000;
      if (hz) this.#pitch.setValueAtTime(hz, this.#lastChange);
      this.#volume.setValueAtTime(hz ? VOLUME : 0, this.#lastChange);
    }
    this.#volume.setValueAtTime(0, this.#lastChange + LONGEST_TONE_SECONDS);
  }
}
