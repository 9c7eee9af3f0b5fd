// Puts the server's messages on the page. Text only ever goes in as text.

export const part = (id) => document.getElementById(id);
const UNBROKEN = /(\+?\d[\d ]{5,}\d\S*|\S+[@-]\S+)/; // Phone numbers, addresses and double names.
const SENTENCE_END = /(?<=[.?!] )(?<!\b(?:[A-Z][a-z]{0,2}|Prof)\. )(?=[A-Z])/; // Not after a title or an initial.
let tripMetres = 0;
let floors = [];
let floorShown = 0;

export function showWelcome({ site, examples }, say) {
  part("site").textContent = document.title = site || "Usher";
  part("question").value = "";
  const choices = examples.map((text) => ({ title: text, payload: text }));
  showReply({ heard: "", text: "Hello. Who or what are you looking for?", choices, cards: [] }, say);
  showMap({ floors: [] });
  document.body.classList.add("welcome");
}

export function showReply({ heard, text, choices, cards }, say) {
  document.body.classList.remove("welcome");
  if (part("choices").contains(document.activeElement)) part("talk").focus(); // The button is about to go.
  part("heard").textContent = heard;
  part("notice").textContent = "";
  part("answer").replaceChildren(...text.split(SENTENCE_END).map(line));
  part("answer").classList.toggle("long", text.length > 120);
  part("choices").replaceChildren(...choices.map(({ title, payload }) => button(title, () => say(payload, title))));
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

// Shows the first floor of a new route, and then follows the robot from floor to floor.
export function showMap(message) {
  const robotsFloor = () => floors.findIndex(({ robot }) => robot);
  const names = () => floors.map(({ name }) => name).join();
  const [robotWasOn, oldNames] = [robotsFloor(), names()];
  floors = message.floors;
  if (names() !== oldNames) {
    const steps = floors.map(({ name }, index) => button(`${index + 1}. ${name}`, () => showFloor(index)));
    part("floors").replaceChildren(...(steps.length > 1 ? steps : []));
  }
  const keepsFloor = names() === oldNames && robotsFloor() === robotWasOn && robotWasOn >= 0;
  part("map").hidden = !floors.length;
  if (floors.length) showFloor(keepsFloor ? floorShown : Math.max(0, robotsFloor()));
  else part("plan").replaceChildren();
  fit();
}

// The server draws the picture and escapes its labels. If only the robot has moved, it glides there.
function showFloor(index) {
  floorShown = index;
  [...part("floors").children].forEach((step, at) => step.setAttribute("aria-pressed", at === index));
  const picture = new DOMParser().parseFromString(floors[index].svg, "image/svg+xml").documentElement;
  const [robot, shown] = [picture, part("plan")].map((within) => within.querySelector("#robot"));
  if (robot && shown) shown.setAttribute("transform", robot.getAttribute("transform"));
  if (!picture.isEqualNode(part("plan").firstChild)) part("plan").replaceChildren(picture);
}

// Rather than scroll, long directions push out a card that only repeats them, and then get smaller type.
export function fit() {
  const talk = part("talk");
  for (const size of [1, 0.9, 0.89, 0.8, 0.7]) {
    talk.style.setProperty("--fit", size);
    talk.classList.toggle("crowded", size < 0.9);
    if (talk.scrollHeight <= talk.clientHeight) break;
  }
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function line(sentence) {
  return element("span", ...sentence.split(UNBROKEN).map((piece, at) => (at % 2 ? element("span", piece) : piece)));
}

function button(title, onclick) {
  return Object.assign(element("button", title), { onclick });
}

function card(details) {
  const made = part("card").content.cloneNode(true);
  for (const field of made.querySelectorAll("[data-field]")) {
    field.append(...details[field.dataset.field].split(/(?=@)/).flatMap((piece) => [piece, element("wbr")]));
    if (!field.textContent) (field.closest("dl > div") ?? field).remove();
  }
  if (details.code) made.querySelector("img").src = details.code;
  else made.querySelector("figure").remove();
  return made;
}
