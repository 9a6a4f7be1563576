// Keep each `data-live` region up to date. The server's stream says only that something changed.

const SILENCE = 40_000; // ms without a heartbeat before the stream is presumed dead
const live = { stream: null, timer: 0, running: Promise.resolve(), queued: null, held: 0 };

// Resolves once the page shows everything that happened before the call.
function refresh() {
  live.queued ??= live.running.then(() => {
    live.queued = null;
    return catchUp().catch(() => connectAfter(2000));
  });
  live.running = live.queued;
  return live.running;
}

async function catchUp() {
  const reply = await fetch(document.querySelector("main [data-live]") ? location.href : "/frame");
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const { csrf, revision } = page.body.dataset;
  if (reply.status === 401 || (csrf && csrf !== document.body.dataset.csrf)) {
    // The key or the campaign has changed. If a form did that, it knows where to go next.
    if (!live.held) location.reload();
    return;
  }
  if (!csrf) throw new Error(reply.statusText);
  if (!reply.ok) morph(document.querySelector("main"), page.querySelector("main"));
  for (const region of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (fresh) morph(region, fresh);
  }
  document.body.dataset.revision = revision;
  document.dispatchEvent(new Event("t20:refreshed"));
}

function connectAfter(delay) {
  clearTimeout(live.timer);
  live.timer = setTimeout(connect, delay);
}

function connect() {
  clearTimeout(live.timer);
  live.stream?.close();
  // A browser allows one host only six connections, so a hidden tab gives up its own.
  if (document.hidden) return;
  const notice = document.querySelector(".offline");
  live.stream = new EventSource("/events");
  connectAfter(SILENCE);
  live.stream.onmessage = ({ data }) => {
    notice.textContent = "";
    connectAfter(SILENCE);
    if (data !== document.body.dataset.revision) refresh();
  };
  live.stream.onerror = () => {
    live.stream.close();
    connectAfter(2000);
    refresh();
    setTimeout(() => {
      if (live.stream.readyState !== EventSource.OPEN && !document.hidden) {
        notice.textContent = "The table is out of reach. Trying again …";
      }
    }, 3000);
  };
}

addEventListener("pageshow", connect);
addEventListener("online", connect);
addEventListener("pagehide", () => live.stream?.close());
document.addEventListener("visibilitychange", connect);
