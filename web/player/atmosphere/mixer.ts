/** Plays the sounds of the place that the party is in, and fades them into those of the next. */
import { effect, signal } from "@preact/signals";
import type { SoundView } from "../../generated/protocol";
import { toast } from "../../ui/overlays/toast";
import { tabVisible, touches } from "./attention";
import { synthesise } from "./presets";
import { Rack } from "./rack";
import { playRecording } from "./recording";
import { volume } from "./volume";

interface Channel {
  wall: BiquadFilterNode;
  fader: GainNode;
  ended: AbortController;
  /** Set while it fades out. A party that comes straight back gets it again. */
  ending?: ReturnType<typeof setTimeout> | undefined;
}

/** The time constant of a fade, in seconds. After five of them nothing is left to hear. */
const FADE = 0.6;
const OPEN_AIR = { cutoff: 16_000, level: 1 };
const THROUGH_A_WALL = { cutoff: 520, level: 0.7 };

export class Mixer {
  readonly #wanted = signal<SoundView[]>([]);
  readonly #channels = new Map<string, Channel>();
  readonly #unplayable = new Set<string>();
  #output: { context: AudioContext; master: GainNode } | undefined;
  #rest: ReturnType<typeof setTimeout> | undefined;
  readonly #stopWatching = effect(() => this.#follow());

  play(sounds: SoundView[]) {
    this.#wanted.value = sounds;
  }

  close() {
    this.#stopWatching();
    clearTimeout(this.#rest);
    for (const { ended } of this.#channels.values()) ended.abort();
    const output = this.#output;
    if (!output) return;
    glide(output.master.gain, 0, output.context, 0.08);
    setTimeout(() => void output.context.close(), 400);
  }

  /** Runs again on each touch, which is when a browser that held the sound back will allow it. */
  #follow() {
    const { level, muted } = volume.current.value;
    const sounds = this.#wanted.value;
    const listening = touches.value > 0 && tabVisible.value && !muted && level > 0;
    if (listening && sounds.length > 0) this.#output ??= open();
    if (!this.#output) return;
    const { context, master } = this.#output;
    // The ear hears the square of a slider's travel as even.
    glide(master.gain, listening ? (level / 100) ** 2 : 0, context, 0.06);
    clearTimeout(this.#rest);
    if (listening && sounds.length > 0) void context.resume();
    else this.#rest = setTimeout(() => void context.suspend(), listening ? FADE * 5000 : 300);
    if (listening) this.#mix(sounds, context, master);
  }

  #mix(sounds: SoundView[], context: AudioContext, master: GainNode) {
    for (const [source, channel] of this.#channels) {
      if (channel.ending || sounds.some((sound) => sound.source === source)) continue;
      glide(channel.fader.gain, 0, context, FADE);
      channel.ending = setTimeout(() => {
        this.#channels.delete(source);
        channel.ended.abort();
      }, FADE * 5000);
    }
    for (const sound of sounds) {
      const { cutoff, level } = sound.muffled ? THROUGH_A_WALL : OPEN_AIR;
      const channel = this.#channels.get(sound.source) ?? this.#start(sound, cutoff, master);
      const { wall, fader } = channel;
      clearTimeout(channel.ending);
      channel.ending = undefined;
      glide(wall.frequency, cutoff, context, FADE / 2);
      glide(fader.gain, level, context, FADE);
    }
  }

  #start({ source, recorded }: SoundView, cutoff: number, master: GainNode): Channel {
    const { context } = master;
    const rack = new Rack(context);
    const wall = new BiquadFilterNode(context, { type: "lowpass", frequency: cutoff, Q: 0 });
    const channel = { wall, fader: new GainNode(context, { gain: 0 }), ended: new AbortController() };
    wall.connect(channel.fader).connect(master);
    const ended = channel.ended.signal;
    ended.addEventListener("abort", () => {
      rack.stop();
      channel.fader.disconnect();
    });
    if (!recorded) synthesise(source, rack, wall);
    else if (!this.#unplayable.has(source)) {
      playRecording(source, rack, wall, ended).catch(() => {
        if (ended.aborted) return;
        this.#unplayable.add(source);
        toast("This browser cannot play the sound of this place.", "bad");
      });
    }
    this.#channels.set(source, channel);
    return channel;
  }
}

function open() {
  if (!("AudioContext" in window)) return undefined;
  const context = new AudioContext({ latencyHint: "playback" });
  const master = new GainNode(context, { gain: 0 });
  master.connect(context.destination);
  return { context, master };
}

function glide(parameter: AudioParam, to: number, { currentTime }: BaseAudioContext, seconds: number) {
  parameter.setTargetAtTime(to, currentTime, seconds);
}
