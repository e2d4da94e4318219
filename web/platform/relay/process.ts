/** All that MQTT.js wants of Node's `process`. The usual stand-in uses timers, which a hidden tab is slow to run. */
export const env = {};

export function nextTick(work: (...values: unknown[]) => void, ...values: unknown[]) {
  queueMicrotask(() => work(...values));
}
