import { readFile, realpath } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { joinRefusal, type Lobby, statusOf } from "./join.ts";
import type { Release } from "./release.ts";

export interface Site {
  release: Release;
  clientDir: string;
  zipPath: string | undefined;
  isCacheable: boolean;
  generation: 13 | 14;
  hasQuickStart: boolean;
  lobby: Lobby;
}

const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".ogg": "audio/ogg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wav": "audio/wav",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
  ".zip": "application/zip",
};

/** Stands in for Foundry's own icons, which are not ours to ship. */
const PLAIN_ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3" fill="#888"/></svg>';

/** One page serves them all, and looks at its address. */
const PAGES = ["/", "/join", "/game"];

export const MANIFEST_PATH = "/install/system.json";

/** Another site's page can reach a loopback port under a name of its own, so the name is checked. */
export function isLocalHost({ headers, socket }: IncomingMessage): boolean {
  const [, port = "80"] = /^(?:localhost|127\.0\.0\.1)(?::(\d+))?$/.exec(headers.host ?? "") ?? ["", ""];
  return port === String(socket.localPort);
}

async function readWithin(directory: string, path: string): Promise<Buffer | undefined> {
  try {
    const [root, file] = await Promise.all([realpath(directory), realpath(join(directory, decodeURIComponent(path)))]);
    return file.startsWith(root + sep) ? await readFile(file) : undefined;
  } catch {
    return undefined;
  }
}

export async function contentAt(site: Site, path: string, origin: string): Promise<Buffer | string | undefined> {
  const { release, clientDir, zipPath, generation } = site;
  const systemPath = `/systems/${release.manifest.id}/`;
  const download = `/install/${release.manifest.id}.zip`;
  if (path.startsWith(systemPath)) return readWithin(release.directory, path.slice(systemPath.length));
  if (zipPath && path === download) return readFile(zipPath);
  if (zipPath && path === MANIFEST_PATH) {
    return JSON.stringify({ ...release.published, manifest: origin + path, download: origin + download }, null, 2);
  }
  const file = await readWithin(clientDir, path);
  if (path === "/index.html") {
    const quickStart = site.hasQuickStart ? '<meta name="stand-in-quick-start" content="">' : "";
    const metas = `<meta name="stand-in-generation" content="${generation}">${quickStart}`;
    return file?.toString().replace("</head>", `${metas}</head>`);
  }
  return file ?? (/^\/icons\/svg\/[\w-]+\.svg$/.test(path) ? PLAIN_ICON : undefined);
}

export async function serve(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const answer = (status: number, body: Buffer | string, type = "text/plain; charset=utf-8", isKept = false): void => {
    response
      .writeHead(status, { "Content-Type": type, "Cache-Control": isKept ? "max-age=3600" : "no-store" })
      .end(body);
  };
  if (!isLocalHost(request)) return answer(403, "The preview table answers only as localhost.");
  const [requested = "/"] = (request.url ?? "/").split("?");
  const answerJson = (body: object): void => answer(200, JSON.stringify(body), CONTENT_TYPES[".json"]);
  if (request.method === "POST" && requested === "/join") {
    const refusal = await joinRefusal(site.lobby, request);
    return refusal ? answer(401, refusal) : answerJson({ request: "join", status: "success", redirect: "/game" });
  }
  if (request.method !== "GET" && request.method !== "HEAD") return answer(405, "Only GET is supported.");
  if (requested === "/api/status") return answerJson(statusOf(site.lobby));
  const path = PAGES.includes(requested) ? "/index.html" : requested;
  if (path === "/favicon.ico") return answer(204, "");
  const body = await contentAt(site, path, `http://${request.headers.host}`).catch(() => undefined);
  if (body === undefined) answer(404, "Not found.");
  else answer(200, body, CONTENT_TYPES[extname(path)], site.isCacheable && path !== "/index.html");
}
