/** "Twinkle, twinkle, little star", in hertz. */
const NOTES = [523, 523, 784, 784, 880, 880, 784];
const BEAT_SECONDS = 0.3;

export function playTune(audio: AudioContext): void {
  // iOS suspends the audio context when the microphone opens.
  void audio.resume();
  NOTES.forEach((frequency, beat) => {
    const start = audio.currentTime + beat * BEAT_SECONDS;
    const end = start + 2 * BEAT_SECONDS;
    const note = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, end);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(end);
  });
}
