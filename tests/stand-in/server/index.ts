import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { SEATS } from "../shared/users";
import { bundleClient } from "./bundle";
import { coreIcon } from "./core-icons";
import { Files } from "./files";
import { Session } from "./session";
import { worldFor } from "./worlds";

const HOST = "127.0.0.1";
const library = (file: string) => dirname(createRequire(import.meta.url).resolve(file));

function requestHandler(system, client: string, files: Files) {
  const folders = Object.entries({
    [`/systems/${system.manifest.id}/`]: system.folder,
    "/vendor/pixi/": join(library("pixi.js"), "../dist"),
    "/vendor/handlebars/": library("handlebars/dist/handlebars.min.js"),
    "/vendor/fontawesome/": library("@fortawesome/fontawesome-free/package.json"),
    "/": join(import.meta.dirname, "../public"),
  }).map(([prefix, folder]) => ({ prefix, serve: sirv(folder, { dev: true }) }));
  const made = {
    "/client.js": ["text/javascript", client],
    "/package.json": ["application/json", JSON.stringify({ manifest: system.manifest, packs: system.packs })],
  };
  return (request, response) => {
    const icon = coreIcon(request.url);
    const [type, body] = icon
      ? ["image/svg+xml", icon]
      : (made[request.url] ?? files.read(request.url) ?? []);
    if (body) return response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(body);
    const { prefix, serve } =
      folders.find((folder) => request.url.startsWith(folder.prefix)) ?? folders.at(-1);
    request.url = request.url.slice(prefix.length - 1);
    return serve(request, response);
  };
}

/** Serves a built system and a world on loopback. Each generation plays its own copy of the world. */
export async function startServer({ system, world, port = 0, seed = 1 }) {
  const files = new Files();
  const sessions = {
    13: new Session(worldFor(13, world), files, seed),
    14: new Session(worldFor(14, world), files, seed),
  };
  const server = createServer(requestHandler(system, await bundleClient(), files));
  await once(server.listen(port, HOST), "listening");
  const url = `http://${HOST}:${server.address().port}`;
  const origins = [url, url.replace(HOST, "localhost")];
  const sockets = new WebSocketServer({ server, verifyClient: ({ origin }) => origins.includes(origin) });
  sockets.on("connection", (socket, request) => {
    const { user, generation } = Object.fromEntries(new URL(request.url, url).searchParams);
    if (Object.hasOwn(SEATS, user) && Object.hasOwn(sessions, generation))
      sessions[generation].connect(socket, user);
    else socket.close(1008, `Use ?user=${Object.keys(SEATS).join(", ")} and &generation=13 or 14.`);
  });
  const close = async () => {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
    await once(server, "close");
  };
  return { url, sessions, close };
}
