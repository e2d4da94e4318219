/** The parts that ambient sounds are built from. Everything loops in the audio thread, with no timers. */

/** Curves that change slowly are stored coarsely: this many samples to a second, at the least rate allowed. */
const CURVE_RATE = 100;
const LEAST_RATE = 8000;

export const between = (least: number, most: number) => least + Math.random() * (most - least);

/** The nodes of one sound, which are stopped together. */
export class Rack {
  readonly context: BaseAudioContext;
  readonly #sources: AudioScheduledSourceNode[] = [];

  constructor(context: BaseAudioContext) {
    this.context = context;
  }

  stop() {
    for (const source of this.#sources.splice(0)) source.stop();
  }

  start<Source extends AudioScheduledSourceNode>(source: Source): Source {
    this.#sources.push(source);
    source.start();
    return source;
  }

  loop(buffer: AudioBuffer, playbackRate = 1): AudioNode {
    return this.start(new AudioBufferSourceNode(this.context, { buffer, loop: true, playbackRate }));
  }

  /** Noise with its highs rolled off as in nature, different in each ear. Give each use its own length. */
  noise(seconds: number): AudioNode {
    return this.#stereo(seconds, (samples) => {
      let [slow, middle, fast] = [0, 0, 0];
      const runIn = Array.from({ length: 4000 }, () => between(-1, 1));
      // Running in over the end of the loop leaves no click at its join.
      for (let at = -runIn.length; at < samples.length; at++) {
        const fromEnd = at < 0 ? at : at - samples.length;
        const next = fromEnd < -runIn.length ? Math.random() * 2 - 1 : (runIn.at(fromEnd) ?? 0);
        slow = 0.997 * slow + 0.1 * next;
        middle = 0.96 * middle + 0.3 * next;
        fast = 0.57 * fast + next;
        if (at >= 0) samples[at] = (slow + middle + fast) * 0.14;
      }
    });
  }

  /** Short sounds at random moments: `ring` is a pitch for drips, and without it they crackle. Most are faint. */
  patter(seconds: number, perSecond: number, decay: number, ring?: [least: number, most: number]): AudioNode {
    const rate = this.context.sampleRate;
    return this.#stereo(seconds, (samples) => {
      for (let left = (seconds * perSecond) / 2; left > 0; left--) {
        const start = Math.floor(Math.random() * samples.length);
        const [strength, life] = [Math.random() ** 3, decay * rate * between(0.4, 1.6)];
        const pitch = ring && (2 * Math.PI * between(...ring)) / rate;
        for (let age = 0; age < life * 5; age++) {
          const wave = pitch ? Math.sin(pitch * age * (1 + age / life / 40)) : between(-1, 1);
          const at = (start + age) % samples.length;
          samples[at] = (samples[at] ?? 0) + wave * strength * Math.exp(-age / life);
        }
      }
    });
  }

  /** A value that glides through `points` for ever, taking about `seconds` from one to the next. */
  curve(points: number[], seconds: number): AudioNode {
    const values = points.flatMap((from, index) => {
      const to = points[(index + 1) % points.length] ?? from;
      const length = Math.ceil(seconds * CURVE_RATE * between(0.7, 1.3));
      return Array.from(
        { length },
        (_, at) => to + ((from - to) * (1 + Math.cos((Math.PI * at) / length))) / 2,
      );
    });
    const buffer = new AudioBuffer({ length: values.length, sampleRate: LEAST_RATE });
    buffer.getChannelData(0).set(values);
    return this.loop(buffer, CURVE_RATE / LEAST_RATE);
  }

  /** A value that strays between two bounds. */
  wander(least: number, most: number, seconds: number): AudioNode {
    return this.curve(
      Array.from({ length: 37 }, () => between(least, most)),
      seconds,
    );
  }

  filter(type: BiquadFilterType, frequency: number | AudioNode, Q = 0.7): AudioNode {
    const node = new BiquadFilterNode(this.context, { type, Q });
    // Working a filter out for each block of samples is enough, and far cheaper. Firefox always does.
    if ("automationRate" in node.frequency) node.frequency.automationRate = "k-rate";
    drive(node.frequency, frequency);
    return node;
  }

  gain(level: number | AudioNode): AudioNode {
    const node = new GainNode(this.context);
    drive(node.gain, level);
    return node;
  }

  #stereo(seconds: number, fill: (samples: Float32Array) => void): AudioNode {
    const { sampleRate } = this.context;
    const buffer = new AudioBuffer({
      length: Math.floor(seconds * sampleRate),
      numberOfChannels: 2,
      sampleRate,
    });
    fill(buffer.getChannelData(0));
    fill(buffer.getChannelData(1));
    return this.loop(buffer);
  }
}

export function drive(parameter: AudioParam, value: number | AudioNode) {
  parameter.value = typeof value === "number" ? value : 0;
  if (typeof value !== "number") value.connect(parameter);
}
