/** Runs engine calls to their end: the shell's half of the protocol in lanternfall/protocol. */

import { computed, signal } from "@preact/signals";
import type { Failure, Request, StorytellerSettings } from "../../generated/protocol";
import { visiting } from "../kiosk";
import { originOf } from "../network/address";
import { surroundings } from "../network/surroundings";
import { slot } from "../storage/slots";
import { EngineLost, EngineWorker } from "../worker/client";
import { stepRestorer } from "./abridged";
import { type DriverOptions, TaskDriver } from "./driver";
import type { Call, Result, Update } from "./messages";
import { chosenStoryteller } from "./storyteller";

export interface RunOptions extends DriverOptions {
  /** A file to send beside the call. */
  data?: Uint8Array;
  onUpdate?: (update: Update) => void;
  /** The call asks the storyteller's model, as any about a journey may. */
  asksModel?: boolean;
}

type Outcome<Type extends Result["type"]> = Extract<Result, { type: Type }> & { data: Uint8Array };

/** The engine would not do what was asked. Its message is fit to show. */
export class CallFailed extends Error {
  readonly kind: Failure["kind"];
  readonly details: string[];

  constructor({ kind, message, details }: Failure) {
    super(message);
    this.kind = kind;
    this.details = details;
  }
}

const started = signal<EngineWorker | undefined>(undefined);

export const engineStatus = computed(
  () => started.value?.status.value ?? { phase: "starting" as const, progress: 0 },
);

/** How many calls are under way, whether in the worker or waiting for storage or a model. */
export const callsRunning = signal(0);

const restoreStep = stepRestorer();
let lastTask = 0;
/** What the worker was last configured with, and which worker that was. */
let configured = "";
/** What the engine has learnt of the model's server, so that a reload need not learn it again. */
const quirks = slot<string>("tab", "quirks");

/** The worker, which starts the first time that it is asked for. */
export function engine(): EngineWorker {
  started.value ??= new EngineWorker();
  return started.value;
}

/** Runs a call and gives its result, which must be of the type expected. It waits for the engine to start. */
export async function run<Type extends Result["type"]>(
  call: Call,
  expected: Type,
  options: RunOptions = {},
): Promise<Outcome<Type>> {
  await engine().ready();
  // Calls about settings bring their own, and so still work when the stored ones are refused.
  const asksModel = options.asksModel || "journey" in call;
  const settings = asksModel ? await configure() : "settings" in call ? call.settings : undefined;
  if (call.type === "test_connection") quirks.write(undefined);
  const driver = new TaskDriver(originsOf(settings), options);
  const outcome = await drive(call, driver, options);
  if (driver.fetched && asksModel && !visiting()) await keepQuirks();
  if (outcome.type !== expected)
    throw new Error(`The engine answered “${call.type}” with “${outcome.type}”.`);
  return outcome as Outcome<Type>;
}

/** Tells the worker of the current storyteller, if it does not know, and gives its settings. */
async function configure(): Promise<StorytellerSettings> {
  const settings = chosenStoryteller();
  const call: Call = {
    type: "configure",
    settings,
    kiosk: visiting(),
    surroundings: await surroundings(settings),
  };
  const wanted = JSON.stringify([engine().generation.value, call]);
  if (wanted !== configured) {
    await drive({ ...call, quirks: quirks.read() }, new TaskDriver([], {}), {});
    configured = wanted;
  }
  return settings;
}

/** The narrator's server and the referee's. */
function originsOf(settings: StorytellerSettings | undefined): string[] {
  return [settings, settings?.referee].flatMap((one) => originOf(one?.base_url ?? "") ?? []);
}

/** The turn has ended, and stands even if the worker dies just now. */
async function keepQuirks() {
  const learnt = await run({ type: "quirks" }, "quirks").catch(() => undefined);
  if (learnt?.quirks) quirks.write(learnt.quirks);
}

async function drive(call: Call, driver: TaskDriver, options: RunOptions): Promise<Outcome<Result["type"]>> {
  const task = ++lastTask;
  const generation = engine().generation.value;
  let request: Request = { type: "start", task, call };
  let data = options.data;
  callsRunning.value = callsRunning.peek() + 1;
  try {
    for (;;) {
      const reply = await engine().call(JSON.stringify(request), data);
      const step = restoreStep(reply.message);
      for (const update of step.updates) options.onUpdate?.(update);
      if (step.result) return { ...step.result, data: reply.data };
      if (!step.need) throw new CallFailed(step.error as Failure);
      const { data: bytes, ...answer } = await driver.meet(step.need);
      if (engine().generation.value !== generation) throw new EngineLost("The engine stopped.");
      request = { type: "resume", task, answer };
      data = bytes;
    }
  } finally {
    callsRunning.value = callsRunning.peek() - 1;
    driver.end();
  }
}
