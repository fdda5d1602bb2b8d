// WebKitGTK through its WebDriver, behind as much of a Playwright page as the tests use. Playwright drives only a WebKit of its own.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const KEYS = { Enter: "\uE007", Tab: "\uE004", Escape: "\uE00C", ControlOrMeta: "\uE009" };
const keyOf = (name) => KEYS[name] ?? (name.length > 1 ? name.at(-1).toLowerCase() : name);

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startSession(context) {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  let address = `http://127.0.0.1:${port}`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const { value } = await (await fetch(address + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  context.after(() => send("", undefined, "DELETE").finally(() => driver.kill()));
  for (let tries = 0; tries < 100 && !(await send("/status").catch(() => null)); tries++) await sleep(100);
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts: { script: 180_000 } } } });
  address += `/session/${sessionId}`;
  return send;
}

export async function openWebKit(context, viewport) {
  const [send, page] = [await startSession(context), new EventEmitter()];
  const act = (type, actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  const strike = (types, keys) => act("key", types.flatMap((type) => keys.map((key) => ({ type, value: keyOf(key) }))));
  const button = (type) => (options) => act("pointer", [{ type, button: options?.button === "right" ? 2 : 0 }]);

  /** WebDriver has no console, so the page keeps its errors until the next call. */
  async function evaluate(work, argument) {
    const script = `const [argument, done] = arguments;
      Promise.resolve(argument).then(${work}).then((result) => done({ result, logged: window.logged?.splice(0) }), (thrown) => done({ thrown: String(thrown) }));`;
    const { result, logged, thrown } = await send("/execute/async", { script, args: [argument ?? null] });
    logged?.forEach((line) => page.emit("pageerror", line));
    if (thrown) throw new Error(thrown);
    return result;
  }

  const listen = () =>
    evaluate(() => {
      window.logged = [];
      addEventListener("error", ({ message }) => window.logged.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.logged.push(String(reason)));
      console.error = (...parts) => window.logged.push(parts.join(" "));
      console.log = (line) => String(line).includes("[ERROR]") && window.logged.push(line);
    });

  let patience = 0;
  async function waitForFunction(holds, argument) {
    for (const deadline = Date.now() + patience; !(await evaluate(`async (argument) => Boolean((${holds})(argument))`, argument)); await sleep(50)) {
      if (Date.now() > deadline) throw new Error(`gave up waiting until ${holds}`);
    }
  }

  const mouse = {
    move: (x, y) => act("pointer", [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }]),
    down: button("pointerDown"),
    up: button("pointerUp"),
    click: (x, y) => mouse.move(x, y).then(mouse.down).then(mouse.up),
  };
  await send("/window/rect", { width: 900, height: 700 });
  await sleep(500);
  const [width, height] = await evaluate(() => [innerWidth, innerHeight]);
  await send("/window/rect", { width: 900 - width + viewport.width, height: 700 - height + viewport.height });

  return Object.assign(page, {
    evaluate,
    waitForFunction,
    mouse,
    keyboard: {
      down: (key) => strike(["keyDown"], [key]),
      up: (key) => strike(["keyUp"], [key]),
      press: (keys) => strike(["keyDown", "keyUp"], keys.toString().split("+")),
      type: (text) => act("key", [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })))),
    },
    setDefaultTimeout: (milliseconds) => (patience = milliseconds),
    goto: (url) => send("/url", { url }).then(listen),
    reload: () => send("/refresh", {}).then(listen),
    async click(selector) {
      await waitForFunction((selector) => document.querySelector(selector).offsetWidth, selector);
      const { x, y, width, height } = await evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);
      await mouse.click(x + width / 2, y + height / 2);
    },
    async screenshot({ path }) {
      const picture = Buffer.from(await send("/screenshot"), "base64");
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, picture);
      return picture;
    },
  });
}
