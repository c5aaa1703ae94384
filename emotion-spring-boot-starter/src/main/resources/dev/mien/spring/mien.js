// Defines <mien-camera>, which asks for consent and then uploads camera frames to the server that
// served this module. It contacts no other host, and stores nothing in the browser.

const FRAME_SIDE_PIXELS = 480;
const JPEG_QUALITY = 0.85;
const FRAME_RATE = 10; // Nods and shakes need at least 8 frames a second.
const MAX_INTERVAL_MS = 10_000;
const REQUEST_TIMEOUT_MS = 30_000;
const RECOVERY_FACTOR = 0.8; // Multiplies the interval after each accepted frame.
const RETRYABLE_STATUSES = [408, 409, 429, 500, 502, 503, 504];

const resolveUrl = (path) => new URL(path, import.meta.url);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

class HttpError extends Error {
  static async from(response) {
    const problem = await response.json().catch(() => ({}));
    const status = response.type === "opaqueredirect" ? "a redirect" : `status ${response.status}`;
    return Object.assign(new HttpError(problem.detail ?? `The server responded with ${status}`), {
      status: response.status,
      retryAfterMs: 1000 * Number(response.headers.get("Retry-After")) || 0,
    });
  }
}

let csrfHeaders; // Undefined until the configuration has been fetched.

async function fetchConfig() {
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  const response = await fetch(resolveUrl("config"), { redirect: "manual", signal });
  if (!response.ok) throw await HttpError.from(response);
  return response.json();
}

/** Calls fetch with Spring Security's CSRF token, if it uses one, and renews a rejected token. */
export async function fetchWithCsrf(url, options = {}) {
  const send = (tokenHeaders) => {
    const headers = new Headers(options.headers);
    Object.entries(tokenHeaders).forEach(([name, value]) => headers.set(name, value));
    // The mode keeps the token from reaching another origin.
    return fetch(url, { ...options, headers, mode: "same-origin" });
  };
  let response = csrfHeaders && (await send(csrfHeaders));
  if (response && !isCsrfRejection(response)) return response;

  const { csrf } = await fetchConfig();
  if (!csrf) return response ?? send((csrfHeaders = {}));
  // Spring Security expects the masked token by default, and the cookie's value after csrf.spa().
  const cookieToken = document.cookie.match(/(?:^|; )XSRF-TOKEN=([^;]+)/)?.[1];
  for (const token of [cookieToken, csrf.token].filter(Boolean)) {
    response = await send((csrfHeaders = { [csrf.headerName]: token }));
    if (!isCsrfRejection(response)) break;
  }
  return response;
}

// The 403 becomes a 401 or a redirect if the application's error page requires a login.
function isCsrfRejection({ status, type }) {
  return status === 401 || status === 403 || type === "opaqueredirect";
}

async function callEndpoint(method, path, options) {
  const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  const response = await fetchWithCsrf(resolveUrl(path), { method, redirect: "manual", signal, ...options });
  if (!response.ok) throw await HttpError.from(response);
  return response;
}

function captureFrame(video, maxPixels) {
  const { videoWidth: width, videoHeight: height } = video;
  const scale = Math.min(1, FRAME_SIDE_PIXELS / Math.max(width, height), Math.sqrt(maxPixels / (width * height)));
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
}

// A constructed style sheet needs no 'unsafe-inline' in a Content Security Policy.
const styleSheet = new CSSStyleSheet();
styleSheet.replaceSync(`
  :host { display: grid; gap: 0.75em; max-width: 30em; }
  :host([hidden]), [hidden] { display: none !important; }
  video { width: 100%; aspect-ratio: 4 / 3; object-fit: cover; scale: -1 1; background: #8882; }
  p { margin: 0; }
  button { font: inherit; cursor: pointer; }
  [part=indicator]::before { content: "\\25CB" / ""; margin-inline-end: 0.4em; }
  [part=indicator].active::before { content: "\\25CF" / ""; color: #f03e3e; }
  dialog { max-width: min(28em, 80vw); }
  form { display: flex; flex-wrap: wrap; gap: 0.75em; margin-top: 1em; }
`);

const TEMPLATE = `
  <video part="preview" muted playsinline aria-hidden="true"></video>
  <p part="indicator" role="status">
    <slot name="off" data-states="off starting">The camera is off.</slot>
    <slot name="on" data-states="on">The camera is on.</slot>
    <slot name="throttled" data-states="throttled">The camera is on. Waiting for the server.</slot>
  </p>
  <p part="error" role="alert" hidden></p>
  <button part="button" id="toggle" type="button">
    <slot name="start" data-states="off">Turn the camera on</slot>
    <slot name="stop" data-states="starting on throttled">Turn the camera off</slot>
  </button>
  <dialog part="dialog" aria-labelledby="consent">
    <p id="consent">
      <slot name="consent">
        While the camera is on, its images are sent to this site, which reads your facial expression
        and stores no image. You can turn it off at any time.
      </slot>
    </p>
    <form method="dialog">
      <button part="button" id="decline" autofocus><slot name="decline">No, thanks</slot></button>
      <button part="button" id="accept"><slot name="accept">Allow the camera</slot></button>
    </form>
  </dialog>`;

/** Dispatches "mien-scores" for each frame, "mien-state" and "mien-error". */
export class MienCamera extends HTMLElement {
  #state = "off";
  #controller; // The AbortController of the current capture.

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [styleSheet];
    root.innerHTML = TEMPLATE;
    this.#query("#toggle").addEventListener("click", () => (this.#state === "off" ? this.start() : this.stop()));
    this.#query("#accept").addEventListener("click", () => this.#capture());
    this.#render();
  }

  /** One of "off", "starting", "on" and "throttled". */
  get state() {
    return this.#state;
  }

  /** Asks for consent. The camera starts only if the user accepts. */
  start() {
    if (this.#state === "off") this.#query("dialog").showModal();
  }

  /** Releases the camera, and makes the server discard this user's session. */
  stop() {
    this.#controller?.abort();
  }

  disconnectedCallback() {
    this.stop();
  }

  async #capture() {
    const controller = (this.#controller = new AbortController());
    const { signal } = controller;
    const video = this.#query("video");
    let stream;
    const releaseCamera = () => stream?.getTracks().forEach((track) => track.stop());
    signal.addEventListener("abort", () => {
      releaseCamera();
      video.srcObject = null;
      this.#setState("off");
    });
    addEventListener("pagehide", () => controller.abort(), { signal });
    this.#showError("");
    this.#setState("starting");
    try {
      if (!navigator.mediaDevices) throw new Error("The camera requires HTTPS or localhost");
      stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "user" } });
      signal.throwIfAborted();
      stream.getVideoTracks()[0].addEventListener("ended", () => controller.abort());
      video.srcObject = stream;
      this.#setState("on");
      await video.play();
      await this.#uploadFrames(video, signal);
    } catch (error) {
      releaseCamera();
      if (signal.aborted) return;
      controller.abort();
      this.#showError(error.message);
      this.#dispatch("mien-error", error);
    }
  }

  // One request is in flight at a time. A rejection doubles the interval between frames.
  async #uploadFrames(video, signal) {
    // If this request fails, the server's idle timeout closes the session.
    const closeSession = () => callEndpoint("DELETE", "session", { keepalive: true }).catch(() => {});
    signal.addEventListener("abort", closeSession);
    let config;
    let isSessionOpen = false;
    let minIntervalMs = 1000 / FRAME_RATE;
    let intervalMs = minIntervalMs;
    while (!signal.aborted) {
      const startMs = performance.now();
      try {
        if (!isSessionOpen) {
          config ??= await fetchConfig();
          minIntervalMs = 1000 / Math.min(FRAME_RATE, config.maxFrameRate);
          await callEndpoint("PUT", "session");
          // The DELETE that stop() sent may have arrived before this PUT.
          if (signal.aborted) return closeSession();
          isSessionOpen = true;
        } else if (!document.hidden && video.videoWidth > 0) {
          // A hidden page cannot show the indicator, so it uploads nothing.
          const body = await captureFrame(video, config.maxPixels);
          signal.throwIfAborted();
          const faces = await (await callEndpoint("POST", "frames", { body })).json();
          signal.throwIfAborted();
          intervalMs *= RECOVERY_FACTOR;
          this.#setState("on");
          this.#dispatch("mien-scores", faces);
        }
        intervalMs = Math.max(minIntervalMs, intervalMs);
        await sleep(startMs + intervalMs - performance.now());
      } catch (error) {
        if (signal.aborted || (error instanceof HttpError && !RETRYABLE_STATUSES.includes(error.status))) throw error;
        if (error.status === 409) isSessionOpen = false;
        else this.#setState("throttled");
        intervalMs = Math.min(MAX_INTERVAL_MS, 2 * intervalMs);
        // The jitter keeps rejected clients from retrying simultaneously.
        await sleep(Math.max(intervalMs, error.retryAfterMs ?? 0) * (1 + Math.random() / 2));
      }
    }
  }

  #setState(state) {
    if (state === this.#state) return;
    this.#state = state;
    this.#render();
    this.#dispatch("mien-state", state);
  }

  #render() {
    for (const slot of this.shadowRoot.querySelectorAll("[data-states]")) {
      slot.hidden = !slot.dataset.states.split(" ").includes(this.#state);
    }
    this.#query("[part=indicator]").classList.toggle("active", ["on", "throttled"].includes(this.#state));
  }

  #showError(message) {
    Object.assign(this.#query("[part=error]"), { textContent: message, hidden: !message });
  }

  #dispatch(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  #query(selector) {
    return this.shadowRoot.querySelector(selector);
  }
}

customElements.define("mien-camera", MienCamera);
