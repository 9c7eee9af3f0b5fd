// Joins the page's controls, its audio and the server's socket.

import { closeMicrophone, hush, openMicrophone, play } from "./audio.js";
import { fit, part, showMap, showReply, showRobot, showWelcome } from "./view.js";

const FAREWELL_MS = 4000;
const RECONNECT_MS = 1000;
let socket, farewell, chosen;
let listening = false; // For one turn, after a tap.
let spoke = false; // This visitor uses the microphone, so it stays open for "stop" while the robot moves.
let moving = false;

const handlers = {
  welcome(message) {
    document.body.classList.remove("offline");
    spoke = false;
    setListening(false);
    hush();
    showWelcome(message, say);
  },
  hearing({ text }) {
    part("heard").textContent = text;
  },
  listened({ notice }) {
    setListening(false);
    part("notice").textContent = notice;
  },
  reply(message) {
    hush();
    showReply({ ...message, heard: message.heard === chosen?.payload ? chosen.title : message.heard }, say);
    chosen = undefined;
    if (message.over) farewell = setTimeout(() => send({ type: "restart" }), FAREWELL_MS);
  },
  robot(message) {
    moving = message.moving;
    showRobot(message);
    updateMicrophone();
  },
  map: showMap,
  notice({ text }) {
    part("notice").textContent = text;
  },
};

function connect() {
  const address = new URL("kiosk", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.binaryType = "arraybuffer";
  socket.onmessage = ({ data }) => {
    if (typeof data !== "string") return listening || play(data);
    const message = JSON.parse(data);
    handlers[message.type](message);
  };
  socket.onclose = ({ reason }) => {
    handlers.robot({ moving: false });
    handlers.welcome({ site: part("site").textContent, examples: [] });
    document.body.classList.add("offline");
    part("notice").textContent = reason || "The guide is not available just now. Reconnecting…";
    setTimeout(connect, RECONNECT_MS);
  };
}

function send(message) {
  if (socket.readyState !== WebSocket.OPEN) return;
  if (message.type) clearTimeout(farewell);
  socket.send(message.type ? JSON.stringify(message) : message);
}

function say(payload, title = payload) {
  chosen = { payload, title };
  hush();
  if (listening) send({ type: "cancel" });
  setListening(false);
  send({ type: "say", text: payload });
}

function setListening(on) {
  listening = on;
  document.body.classList.toggle("listening", on);
  part("microphone").querySelector("span").textContent = on ? "Listening…" : "Tap to talk";
  updateMicrophone();
}

async function updateMicrophone() {
  const wanted = () => listening || (spoke && moving);
  try {
    if (wanted()) await openMicrophone(onSamples);
    if (!wanted()) closeMicrophone();
  } catch {
    spoke = false;
    send({ type: "cancel" });
    setListening(false);
    part("notice").textContent = "I can't use the microphone here. Please type your question.";
  }
}

function onSamples(samples) {
  send(samples);
  part("microphone").style.setProperty("--level", Math.sqrt(Math.max(0, ...samples) / 32768));
}

part("microphone").onclick = () => {
  hush();
  spoke = true;
  part("heard").textContent = part("notice").textContent = "";
  send({ type: listening ? "done" : "listen" });
  setListening(!listening);
};
part("ask").onsubmit = (event) => {
  event.preventDefault();
  if (part("question").value.trim()) say(part("question").value);
  part("question").value = "";
  if (matchMedia("(pointer: coarse)").matches) part("talk").focus(); // A tablet's keyboard would hide the answer.
};
part("question").oninput = () => send({ type: "typing" });
part("restart").onclick = () => send({ type: "restart" });
// A finger that slides on a moving screen never makes a click.
part("stop").onpointerdown = () => say("stop");
part("stop").onclick = ({ detail }) => detail || say("stop");
addEventListener("keydown", ({ key }) => key === "Escape" && moving && say("stop"));
addEventListener("resize", fit);
history.replaceState(null, "", location.pathname); // The token is in a cookie by now; take it off the screen.
connect();
