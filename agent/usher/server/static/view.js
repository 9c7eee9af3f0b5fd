// Puts the server's messages on the page. Text only ever goes in as text.

export const part = (id) => document.getElementById(id);
let tripMetres = 0;

export function showWelcome({ site, examples }, say) {
  part("site").textContent = document.title = site || "Usher";
  part("question").value = "";
  const choices = examples.map((text) => ({ title: text, payload: text }));
  showReply({ heard: "", text: "Hello.\nWho or what are you looking for?", choices, cards: [] }, say);
  showMap({ svg: "" });
  document.body.classList.add("welcome");
}

export function showReply({ heard, text, choices, cards }, say) {
  document.body.classList.remove("welcome");
  if (part("choices").contains(document.activeElement)) part("talk").focus(); // The button is about to go.
  part("heard").textContent = heard;
  part("notice").textContent = "";
  part("answer").textContent = text;
  part("choices").replaceChildren(...choices.map((choice) => button(choice, say)));
  part("cards").replaceChildren(...cards.map(card));
  part("talk").scrollTop = 0;
  fit();
}

export function showRobot({ moving, to, metres }) {
  const title = to ? `Follow me to ${to}` : "The robot is moving";
  if (!moving || title !== part("trip-to").textContent) tripMetres = 0;
  tripMetres = Math.max(tripMetres, metres ?? 0);
  part("trip").hidden = !moving;
  part("trip-to").textContent = title;
  part("trip-left").textContent = to ? `${metres} m to go` : "";
  part("trip-progress").hidden = !to;
  part("trip-progress").value = to && tripMetres ? 1 - metres / tripMetres : 0;
  fit();
}

// The server draws the picture and escapes its labels. If only the robot has moved, it glides there.
export function showMap({ svg }) {
  const frame = part("map");
  frame.hidden = !svg;
  if (svg) {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    const [robot, shown] = [picture, frame].map((within) => within.querySelector("#robot"));
    if (robot && shown) shown.setAttribute("transform", robot.getAttribute("transform"));
    if (!picture.isEqualNode(frame.firstChild)) frame.replaceChildren(picture);
  } else {
    frame.replaceChildren();
  }
  fit();
}

// Long directions get smaller type rather than a scroll bar, as far as they stay readable.
export function fit() {
  const talk = part("talk");
  for (const size of [1, 0.9, 0.8, 0.7]) {
    talk.style.setProperty("--fit", size);
    if (talk.scrollHeight <= talk.clientHeight) break;
  }
}

function button({ title, payload }, say) {
  const made = document.createElement("button");
  made.textContent = title;
  made.onclick = () => say(payload, title);
  return made;
}

function card(details) {
  const made = part("card").content.cloneNode(true);
  for (const field of made.querySelectorAll("[data-field]")) {
    field.textContent = details[field.dataset.field];
    if (!field.textContent) (field.closest("dl > div") ?? field).remove();
  }
  if (details.code) made.querySelector("img").src = details.code;
  else made.querySelector("figure").remove();
  return made;
}
