// Someone else's site, on an origin of its own, for the tests of embedding.
import { once } from "node:events";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

export const GLIDER = 'pattern="bo$2bo$3o!" size="20x12" edges="wrap"';
export const board = (attributes = GLIDER, text = "") =>
  `<lifegate-board ${attributes}>${text}</lifegate-board>`;

export const documentOf = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <title>Host</title><main><h1>Host</h1>${body}</main></html>`;

export const test = base.extend({
  /** The tag that loads the elements from the Lifegate site. */
  script: ({ baseURL }, use) => use(`<script src="${baseURL}embed.js" defer></script>`),

  /** Shows a page of this HTML after that tag, and returns its first board. */
  show: ({ page, host, script }, use) =>
    use(async (html) => {
      await host.show(script + html);
      return page.locator("lifegate-board").first();
    }),

  /** `files` maps paths to bodies, `show` opens a page of this HTML, and `serve` one of a folder. */
  async host({ page }, use) {
    const [files, thrown] = [{}, []];
    let [headers, folder] = [{}, undefined];
    const server = createServer((request, response) => {
      if (folder) return folder(request, response);
      const body = files[request.url];
      const type = request.url === "/" ? "text/html" : "application/octet-stream";
      response.writeHead(body ? 200 : 404, { "content-type": type, ...headers }).end(body);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const url = `http://127.0.0.1:${server.address().port}/`;
    page.on("pageerror", (error) => thrown.push(error.message));
    await use({
      files,
      url,
      show(body, policy) {
        files["/"] = documentOf(body);
        headers = policy ? { "content-security-policy": policy } : {};
        return page.goto(url);
      },
      serve(path, file = "") {
        folder = sirv(path, { dev: true });
        return page.goto(url + file);
      },
    });
    server.closeAllConnections();
    server.close();
    expect(thrown).toEqual([]);
  },
});

/** How many of the pixels of a board's canvas have this colour, to within `slack`. */
export const pixelsOf = (element, colour, slack = 0) =>
  element.locator("canvas").evaluate(
    (canvas, [colour, slack]) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        count += colour.every((channel, at) => Math.abs(data[i + at] - channel) <= slack);
      }
      return count;
    },
    [colour, slack],
  );

export const placeOf = (element, x, y) =>
  element.evaluate(async (one, at) => (await one.ready, one.place(...at).toJSON()), [x, y]);

async function middleOf(element, x, y) {
  const cell = await placeOf(element, x, y);
  return [cell.x + cell.width / 2, cell.y + cell.height / 2];
}

export const pointAt = async (element, x, y) =>
  element.page().mouse.move(...(await middleOf(element, x, y)));

export const clickCell = async (element, x, y) =>
  element.page().mouse.click(...(await middleOf(element, x, y)));

const LIVE = [0x16, 0x20, 0x2e];

/** Checks that the first board in a page or frame draws live cells, and steps. */
export async function expectWorking(within) {
  const element = within.locator("lifegate-board").first();
  await element.getByRole("button", { name: "Step" }).click();
  await expect(element).toContainText("Generation 1 ");
  await expect.poll(() => pixelsOf(element, LIVE)).toBeGreaterThan(100);
}
