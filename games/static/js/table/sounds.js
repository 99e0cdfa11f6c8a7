// Every sound, synthesised. A voice is a function that plays into an audio node. Times are in seconds, vibrations in ms.

const SILENT = 0.0001;
// The pentatonic scale upward from C5.
const note = (step) => 523.25 * 2 ** (Math.floor(step / 5) + [0, 2, 4, 7, 9][((step % 5) + 5) % 5] / 12);

let noise;

function whiteNoise(context) {
  if (noise) return noise;
  noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let nth = 0; nth < samples.length; nth++) samples[nth] = 2 * Math.random() - 1;
  return noise;
}

/** Runs a source through an envelope, while a `frequency` slides between its `pitches`. */
function strike(output, { source, outlet = source, frequency, pitches: [from, to = from] }, { at = 0, length, loudness, attack = 0.004 }) {
  const start = output.context.currentTime + at;
  const envelope = output.context.createGain();
  frequency.setValueAtTime(from, start);
  frequency.exponentialRampToValueAtTime(to, start + length);
  envelope.gain.value = SILENT;
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.linearRampToValueAtTime(loudness, start + attack);
  envelope.gain.exponentialRampToValueAtTime(loudness / 200, start + length);
  outlet.connect(envelope);
  envelope.connect(output);
  source.start(start);
  source.stop(start + length);
}

const tone = (pitches, shape, wave = "sine") => (output) => {
  const source = Object.assign(output.context.createOscillator(), { type: wave });
  strike(output, { source, frequency: source.frequency, pitches }, shape);
};

const hiss = (pitches, shape, type = "bandpass") => (output) => {
  const source = Object.assign(output.context.createBufferSource(), { buffer: whiteNoise(output.context), loop: true });
  const outlet = Object.assign(output.context.createBiquadFilter(), { type });
  source.connect(outlet);
  strike(output, { source, outlet, frequency: outlet.frequency, pitches }, shape);
};

/** Something struck: each higher partial is softer, and dies sooner. */
const struck = (partials) => (pitch, { at, length, loudness }) =>
  partials.map((ratio, nth) => tone([pitch * ratio], { at, length: length / (1 + nth / 2), loudness: loudness / (1 + 1.5 * nth) }));
const bell = struck([1, 2, 3.01]);
const block = struck([1, 2.6]);
const gong = struck([1, 1.47, 2.09, 2.56, 3.39, 4.2]);

const flick = (at, loudness) => hiss([2600 + Math.random() * 1200, 1500], { at, length: 0.07, loudness });
const flicks = (count, at, gap, loudness) => Array.from({ length: count }, (_, nth) => flick(at + nth * gap, loudness));
const run = (steps, at, gap) => steps.flatMap((step, nth) => bell(note(step), { at: at + nth * gap, length: 0.5, loudness: 0.2 }));
const chord = (steps, at) => steps.flatMap((step) => bell(note(step), { at, length: 1.4, loudness: 0.13 }));
const horn = (step, at, length) => tone([note(step)], { at, length, loudness: 0.3, attack: 0.025 }, "triangle");

export const SOUNDS = {
  pick: { voices: () => [flick(0, 0.3)], vibration: [6] },
  deal: { voices: () => flicks(13, 0, 0.05, 0.5) },
  play: {
    voices: (cards) => [
      hiss([900, 2800], { length: 0.16, loudness: 0.12, attack: 0.08 }),
      ...flicks(Math.min(cards, 5), 0.15, 0.018, 0.7),
      tone([240, 110], { at: 0.15, length: 0.09, loudness: 0.3 }),
    ],
  },
  pass: { voices: () => [0, 0.09].flatMap((at) => block(310, { at, length: 0.08, loudness: 0.25 })) },
  sweep: { voices: () => [hiss([3200, 600], { length: 0.34, loudness: 0.25, attack: 0.09 })] },
  turn: { voices: () => run([3, 5], 0, 0.11), vibration: [35] },
  nudge: { voices: () => bell(note(5), { length: 0.3, loudness: 0.08 }), vibration: [12] },
  chime: { voices: () => [...run([2, 3], 0, 0.16), ...chord([5, 7], 0.32)], vibration: [90, 60, 90] },
  tick: { voices: (left) => block(left > 3 ? 880 : 1320, { length: 0.1, loudness: left > 3 ? 0.22 : 0.4 }), vibration: [15] },
  bomb: {
    voices: () => [
      hiss([3500, 120], { at: 0.14, length: 1.1, loudness: 0.9 }, "lowpass"),
      tone([170, 38], { at: 0.14, length: 0.7, loudness: 0.7 }, "triangle"),
    ],
    vibration: [0, 140, 130, 40, 50],
  },
  "red-ten": { voices: () => gong(294, { at: 0.15, length: 1.5, loudness: 0.28 }), vibration: [0, 150, 70] },
  "last-card": { voices: () => [horn(6, 0.2, 0.16), horn(6, 0.32, 0.16), horn(8, 0.44, 0.45)], vibration: [0, 200, 30, 70, 30] },
  "four-tens": {
    voices: () => [...gong(196, { length: 2.4, loudness: 0.35 }), ...run([0, 1, 2, 3, 4, 5, 6, 7], 0.3, 0.07), ...chord([5, 8, 10], 0.9)],
    vibration: [60, 60, 60, 60, 60, 60, 220],
  },
  win: { voices: () => [...run([0, 2, 3], 0, 0.1), ...chord([3, 5, 7], 0.32)], vibration: [40, 60, 40, 60, 110] },
  promotion: {
    voices: () => [horn(-2, 0, 0.2), horn(0, 0.14, 0.2), horn(2, 0.28, 0.2), horn(3, 0.42, 0.4), horn(2, 0.66, 0.2), horn(5, 0.8, 1.2), ...chord([3, 7, 10], 0.8)],
    vibration: [40, 100, 40, 100, 40, 100, 200],
  },
};
