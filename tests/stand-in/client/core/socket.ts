import { onMessage, request } from "./connection";
import { fault } from "./strict";

export function createSocket(manifest) {
  let listeners = [];
  onMessage("emit", ({ channel, data, userId }) => {
    for (const listener of listeners) if (listener.channel === channel) listener.callback(data, userId);
  });
  return {
    id: crypto.randomUUID(),
    on: (channel, callback) => void (listeners = [...listeners, { channel, callback }]),
    off: (channel, callback) =>
      void (listeners = listeners.filter((one) => one.channel !== channel || one.callback !== callback)),
    emit(channel, data) {
      if (!manifest.socket || channel !== `system.${manifest.id}`)
        throw fault(`The manifest opens no socket channel ${channel}.`);
      void request({ kind: "emit", channel, data });
    },
  };
}
