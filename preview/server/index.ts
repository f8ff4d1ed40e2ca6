import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { type WebSocket, WebSocketServer } from "ws";
import { defaultPermissions } from "../common/permissions.ts";
import { QUICK_START, SOCKET_PATH, type StoredWorld } from "../common/protocol.ts";
import { DEMO_WORLDS, type DemoWorld } from "../demo/index.ts";
import type { Controls } from "./controls.ts";
import { contentAt, isLocalHost, MANIFEST_PATH, serve, type Site } from "./http.ts";
import { Hub } from "./hub.ts";
import { loadRelease, type Release } from "./release.ts";
import type { State } from "./state.ts";
import { messageOf, readWorld, saveWorld } from "./store.ts";
import { REAL_TIME, type Time } from "./time.ts";
import { makeUsers, worldFromDemo, worldFromStored } from "./world.ts";

export type { Controls, DemoWorld, StoredWorld };

export interface PreviewOptions {
  /** A built system: the folder that holds its system.json. */
  systemDir: string;
  /** That system, if it has been read already. The server changes its packs. */
  release?: Release;
  /** Its zip, to offer to a Foundry on this machine. */
  zipPath?: string;
  /** The built preview client; dist/preview by default. */
  clientDir?: string;
  /** Any free port by default. */
  port?: number;
  generation?: 13 | 14;
  /** The world to start with, unless `storePath` already holds one. */
  world?: "demo" | "empty" | StoredWorld | DemoWorld;
  storePath?: string;
  players?: number;
  extraDirectors?: number;
  /** By user name. The join form asks for them, and `?user=` does not. */
  passwords?: Record<string, string>;
  /** The time that a round trip takes, in milliseconds. */
  latency?: number;
  time?: Time;
  /** Lets browsers keep the files, for a build that won't change while they are open. */
  isCacheable?: boolean;
}

export interface Preview {
  url: string;
  /** The address to paste into Foundry's installer; it answers when `zipPath` was given. */
  manifestUrl: string;
  controls: Controls;
  /** What is served. With these three, a tab in this process needs no network. */
  site: Site;
  read(path: string): Promise<Buffer | string | undefined>;
  accept(socket: WebSocket, address: string): void;
  world(): StoredWorld;
  close(): Promise<void>;
}

async function openWorld(system: string, options: PreviewOptions): Promise<StoredWorld> {
  const { world = "demo", storePath, players = 4, extraDirectors = 0 } = options;
  const users = makeUsers(players, extraDirectors);
  if (storePath && existsSync(storePath)) return readWorld(storePath, system, users);
  if (typeof world === "string") return worldFromDemo(system, (world === "demo" && DEMO_WORLDS[system]) || {}, users);
  return "users" in world ? worldFromStored(system, world, users) : worldFromDemo(system, world, users);
}

function hubFor(state: State, { storePath, latency = 0, time = REAL_TIME }: PreviewOptions): Hub {
  return new Hub(state, latency, time, () => {
    try {
      if (storePath) saveWorld(storePath, state.world);
    } catch (error) {
      console.error(`The world could not be saved: ${messageOf(error)}`);
    }
  });
}

/** Gives the hub of a second world, saved beside the first, which shares nothing with it. */
async function openQuickStart(state: State, options: PreviewOptions): Promise<() => Hub> {
  const storePath = options.storePath?.replace(/(\.json)?$/, `.${QUICK_START}.json`);
  const own = { ...options, world: "empty" as const, storePath };
  const world = await openWorld(state.manifest.id, own);
  let hub: Hub | undefined;
  return () =>
    (hub ??= hubFor(
      { ...state, world, systemPacks: structuredClone(state.systemPacks), permissions: defaultPermissions() },
      own,
    ));
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const busy = (cause as NodeJS.ErrnoException).code === "EADDRINUSE";
    const reason = busy ? "is already in use" : `cannot be used (${messageOf(cause)})`;
    throw new Error(`Port ${port} ${reason}. Choose another with --port.`, { cause });
  }
}

function isOwnPage(request: IncomingMessage): boolean {
  return isLocalHost(request) && request.headers.origin === `http://${request.headers.host}`;
}

export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const { zipPath, isCacheable = false, generation = 14, clientDir = resolve("dist/preview") } = options;
  const release = options.release ?? (await loadRelease(options.systemDir));
  if (!existsSync(join(clientDir, "index.html"))) {
    throw new Error(`There is no built preview in ${clientDir}. Run "npm run build" first.`);
  }
  const { manifest, packs: systemPacks } = release;
  const world = await openWorld(manifest.id, options);
  const state = { generation, manifest, world, systemPacks, permissions: defaultPermissions() };
  const hub = hubFor(state, options);
  const quickStart = DEMO_WORLDS[manifest.id]?.hasQuickStart ? await openQuickStart(state, options) : undefined;

  const lobby = { state, passwords: options.passwords ?? {}, connected: () => hub.connected() };
  const site = { release, clientDir, zipPath, isCacheable, generation, hasQuickStart: !!quickStart, lobby };
  const server = createServer((request, response) => void serve(site, request, response));
  const url = `http://127.0.0.1:${await listen(server, options.port ?? 0)}/`;
  const sockets = new WebSocketServer({
    server,
    path: SOCKET_PATH,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwnPage(req),
  });
  const accept = (socket: WebSocket, address: string): void => {
    const { searchParams } = new URL(address, url);
    (quickStart && searchParams.has(QUICK_START) ? quickStart() : hub).accept(socket, searchParams.get("user"));
  };
  sockets.on("connection", (socket, request) => accept(socket, request.url ?? ""));

  return {
    url,
    manifestUrl: new URL(MANIFEST_PATH, url).href,
    controls: hub,
    site,
    read: (path) => contentAt(site, path, new URL(url).origin),
    accept,
    world: () => structuredClone(world),
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      await closed;
    },
  };
}
