import { idle, track } from "./activity";
import { freeze, passTo, skip } from "./clock";
import { generation, seat } from "./generation";

const handlers = {};
const replies = new Map();
/** Messages that arrive while the world loads wait here. */
let backlog = [];
let socket;
let lastId = 0;

export const onMessage = (kind, handler) => (handlers[kind] = handler);

function receive(message) {
  if (message.kind === "reply") replies.get(message.id)(message);
  else if (backlog) backlog.push(message);
  else handlers[message.kind](message);
}

/** The server asks this of every client to learn when the table has settled. It is no part of Foundry. */
onMessage("probe", async ({ probe, skipped }) => {
  if (skipped) skip(skipped);
  socket.send(JSON.stringify({ kind: "idle", probe, nextTimer: await idle() }));
});

onMessage("freeze", freeze);
onMessage("time", ({ passed }) => passTo(passed));

export function startListening() {
  const waiting = backlog;
  backlog = null;
  waiting.forEach(receive);
  socket.send(JSON.stringify({ kind: "ready" }));
}

/** Resolves to the world as it stands. */
export function connect() {
  socket = new WebSocket(`ws://${location.host}/?user=${seat}&generation=${generation}`);
  socket.onclose = ({ reason }) => {
    document.body.dataset.offline = reason || "The connection to the preview's server was lost.";
  };
  return new Promise((resolve) => {
    socket.onmessage = ({ data }) => {
      socket.onmessage = (event) => receive(JSON.parse(event.data));
      const welcome = JSON.parse(data);
      passTo(welcome.passed);
      resolve(welcome);
    };
  });
}

/** Never settles once the connection is lost. `onResult` runs before any later message is handled. */
export function request(message, onResult = (result) => result) {
  const id = ++lastId;
  const answered = new Promise((resolve, reject) => {
    replies.set(id, ({ result, error }) => {
      replies.delete(id);
      if (!error) return resolve((async () => onResult(result))());
      ui.notifications.error(error);
      reject(new Error(error));
    });
  });
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ ...message, id }));
  return track(answered);
}
