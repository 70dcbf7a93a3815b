import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { LOGINS, SEATS } from "../shared/users";
import { bundleClient } from "./bundle";
import { coreIcon } from "./core-icons";
import { Files } from "./files";
import { Session } from "./session";
import { templatesIn } from "./templates";
import { worldFor } from "./worlds";

const HOST = "127.0.0.1";
const PUBLIC = join(import.meta.dirname, "../public");
const library = (file: string) => dirname(createRequire(import.meta.url).resolve(file));

/** Where a page waits between tests: the same origin keeps its process and its compiled scripts. */
const BLANK =
  '<!doctype html><link rel="icon" href="data:,"><script>localStorage.clear(); sessionStorage.clear()</script>';

function requestHandler(system, client: string, uploaded: Files["read"], cached: boolean) {
  const caching = { "cache-control": cached ? "max-age=86400, immutable" : "no-store" };
  const folders = Object.entries({
    [`/systems/${system.manifest.id}/`]: system.folder,
    "/vendor/pixi/": join(library("pixi.js"), "../dist"),
    "/vendor/handlebars/": library("handlebars/dist/handlebars.min.js"),
    "/vendor/fontawesome/": library("@fortawesome/fontawesome-free/package.json"),
    "/": PUBLIC,
  }).map(([prefix, folder]) => ({
    prefix,
    serve: sirv(folder, { dev: true, setHeaders: (response) => response.setHeaders(new Headers(caching)) }),
  }));
  const made = {
    "/blank": ["text/html", BLANK],
    ...system.scripts,
    "/client.js": ["text/javascript", client],
    get "/templates.json"() {
      const templates = templatesIn({ "": PUBLIC, [`systems/${system.manifest.id}/`]: system.folder });
      return ["application/json", JSON.stringify(templates)];
    },
    "/package.json": ["application/json", JSON.stringify({ manifest: system.manifest, packs: system.packs })],
  };
  return (request, response) => {
    const icon = coreIcon(request.url);
    const fixed = icon ? ["image/svg+xml", icon] : made[request.url];
    const [type, body] = fixed ?? uploaded(request.url) ?? [];
    if (body)
      return response
        .writeHead(200, { "content-type": `${type}; charset=utf-8`, ...(fixed && caching) })
        .end(body);
    const { prefix, serve } =
      folders.find((folder) => request.url.startsWith(folder.prefix)) ?? folders.at(-1);
    request.url = request.url.slice(prefix.length - 1);
    return serve(request, response);
  };
}

/** Serves a built system on loopback. With `cached`, a browser asks for each of its files only once. */
export async function startServer({ system, port = 0, cached = false }) {
  let files = new Files();
  let sessions = {};
  const server = createServer(
    requestHandler(system, await bundleClient(), (path) => files.read(path), cached),
  );
  await once(server.listen(port, HOST), "listening");
  const url = `http://${HOST}:${server.address().port}`;
  const origins = [url, url.replace(HOST, "localhost")];
  const sockets = new WebSocketServer({ server, verifyClient: ({ origin }) => origins.includes(origin) });
  sockets.on("connection", (socket, request) => {
    const { user, generation } = Object.fromEntries(new URL(request.url, url).searchParams);
    if (Object.hasOwn(LOGINS, user) && Object.hasOwn(sessions, generation))
      sessions[generation].connect(socket, user);
    else socket.close(1008, `Use ?user=${Object.keys(SEATS).join(", ")} and &generation=13 or 14.`);
  });
  return {
    url,
    /** Puts a world in place of the last. Each generation plays its own copy. */
    host(world, seed = 1): Record<13 | 14, Session> {
      files = new Files();
      const sessionFor = (generation: 13 | 14) => new Session(worldFor(generation, world), files, seed);
      return (sessions = { 13: sessionFor(13), 14: sessionFor(14) });
    },
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
