// Students' words only ever become text nodes.
const $ = (id) => document.getElementById(id);
const state = { questions: [], question: 0, view: "doubtful", place: 0, answers: {}, views: {} };
const leftOut = new Set();
let queue = Promise.resolve();

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function say(text, failed = false) {
  $("status").textContent = text;
  $("status").classList.toggle("failed", failed);
}

async function ask(action, values = {}) {
  const response = await fetch(action, { method: "POST", body: JSON.stringify(values) }).catch(() => {
    throw new Error("reportgen review is no longer running.");
  });
  if (!response.ok) throw new Error(response.status === 409 ? await response.json() : response.statusText);
  return response.json();
}

// One thing at a time, so that a quick second key marks the next answer and not the same one.
function inTurn(action) {
  queue = queue.then(action).catch((error) => say(error.message, true));
}

const question = () => state.questions[state.question];
const isOpen = (group) => group.some((student) => state.answers[student].points === null);

function groups() {
  const words = $("search").value.trim().toLowerCase();
  const found = (student) => `${state.answers[student].name} ${state.answers[student].answer}`.toLowerCase().includes(words);
  return state.views[state.view].map((group) => group.filter(found)).filter((group) => group.length);
}

const chosen = () => (groups()[state.place] ?? []).filter((student) => !leftOut.has(student));

async function showQuestions() {
  const { title, questions } = await ask("overview");
  state.questions = questions;
  document.title = $("title").textContent = title;
  $("questions").replaceChildren(...questions.map((own, place) => {
    const button = element("button", element("span", own.name), element("span", own.waiting ? `${own.waiting} to do` : "✓"));
    button.ariaCurrent = place === state.question;
    button.onclick = () => inTurn(() => openQuestion(place));
    return button;
  }));
}

async function openQuestion(place) {
  state.question = Math.min(Math.max(place, 0), state.questions.length - 1);
  Object.assign(state, await ask("question", { question: question().name }));
  await showQuestions();
  await goTo(groups().findIndex(isOpen));
}

function placeInWords(all) {
  if (!all.length) return state.view === "doubtful" ? "No answer to this question is in doubt." : "There are no such answers.";
  const place = `${question().name}: ${state.place + 1} of ${all.length}.`;
  if (state.view !== "sample") return place;
  const checked = all.flat().map((student) => state.answers[student]).filter((own) => own.points !== null);
  return `${place} You have changed ${checked.filter((own) => own.points !== own.suggested).length} of the ${checked.length} that you checked.`;
}

async function goTo(place) {
  const all = groups();
  state.place = Math.max(0, Math.min(place, all.length - 1));
  const group = all[state.place];
  // Of a group that is partly marked, what is left is marked next.
  leftOut.clear();
  if (group && isOpen(group)) group.filter((own) => state.answers[own].points !== null).forEach((own) => leftOut.add(own));
  if (group) await showGroup(group);
  $("group").hidden = !group;
  $("place").textContent = placeInWords(all);
  document.querySelectorAll("[data-view]").forEach((own) => (own.ariaCurrent = own.dataset.view === state.view));
}

async function showGroup(group) {
  const student = chosen()[0], own = state.answers[student], most = question().most;
  const details = await ask("details", { question: question().name, student });
  const suggested = own.suggested === null ? "It has no suggested mark." : `Suggested: ${own.suggested} of ${most}.`;
  const texts = {
    prompt: details.prompt, answer: own.answer, student: own.name, right: own.right, most: `of ${most}`,
    suggestion: [own.points === null ? "" : `You gave ${own.points}.`, suggested, ...details.faults.map((fault) => `${fault}.`)].join(" "),
    rubric: `Points: ${details.rubric.map(([name, points]) => `${points} for ${name}`).join("; ")}.`,
  };
  for (const [id, text] of Object.entries(texts)) $(id).textContent = text;
  $("points").value = own.points ?? own.suggested ?? "";
  $("comment").value = own.comment;
  $("doubts").replaceChildren(...own.doubts.map((doubt) => element("li", doubt)));
  $("claims").hidden = !details.claims.length;
  $("claims").tBodies[0].replaceChildren(...details.claims.map(claimRow));
  $("members").hidden = group.length < 2;
  $("members").tBodies[0].replaceChildren(...group.map(memberRow));
  labelButton();
}

function claimRow({ claim, parts: [before, words, after], unsure }) {
  const row = element("tr", element("td", unsure ? `${claim}?` : claim), element("td", `“${words}”`));
  row.classList.toggle("unsure", unsure);
  row.onmouseenter = () => $("answer").replaceChildren(before, element("mark", words), after);
  return row;
}

function memberRow(student) {
  const own = state.answers[student];
  const box = Object.assign(element("input"), { type: "checkbox", checked: !leftOut.has(student) });
  box.onchange = () => {
    box.checked ? leftOut.delete(student) : leftOut.add(student);
    box.blur();
    labelButton();
  };
  const right = Object.assign(element("div", `Right: ${own.right}`), { className: "quiet" });
  const differs = own.right !== $("right").textContent;
  return element("tr", element("td", element("label", box, " ", own.name)), element("td", own.answer, differs ? right : ""), element("td", own.points ?? ""));
}

function labelButton() {
  $("save").textContent = chosen().length === 1 ? "Mark it" : `Mark these ${chosen().length}`;
}

async function decide(points) {
  const students = chosen(), comment = points === null ? "" : $("comment").value;
  if (!students.length) return;
  const keys = Object.fromEntries(students.map((student) => [student, state.answers[student].key]));
  await ask("decide", { question: question().name, keys, points, comment });
  students.forEach((student) => Object.assign(state.answers[student], { points, comment }));
  document.activeElement.blur();
  await showQuestions();
  const all = groups(), next = all.findIndex((group, place) => place >= state.place && isOpen(group));
  const waiting = state.questions.findIndex((own) => own.waiting);
  if (next < 0 && state.view === "doubtful" && waiting >= 0) await openQuestion(waiting);
  else await goTo(next < 0 ? state.place : next);
  say(waiting < 0 ? "Saved. No answer is left in doubt." : "Saved.");
}

function decideAsTyped() {
  const text = $("points").value.trim().replace(",", ".");
  if (!text || !Number.isFinite(Number(text))) throw new Error(`Give a number from 0 to ${question().most}.`);
  return decide(Number(text));
}

const KEYS = {
  enter: decideAsTyped,
  f: () => decide(question().most),
  u: () => decide(null),
  j: () => goTo(state.place + 1),
  k: () => goTo(state.place - 1),
  n: () => openQuestion(state.question + 1),
  p: () => openQuestion(state.question - 1),
};

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (key === "escape") document.activeElement.blur();
  if (event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (key === "enter" && event.target.matches("button")) return;
  if (/^[\d.]$/.test(key)) {
    $("points").value = "";
    $("points").focus();
  } else if (key === "c") {
    event.preventDefault();
    $("comment").focus();
  } else if (key in KEYS) {
    inTurn(KEYS[key]);
  }
});

// After a click, the keys go on working.
document.addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());

$("decision").onsubmit = (event) => {
  event.preventDefault();
  inTurn(decideAsTyped);
};

$("search").oninput = () => inTurn(() => {
  state.view = "all";
  return goTo(0);
});
$("search").onkeydown = (event) => event.key === "Enter" && event.target.blur();

document.querySelectorAll("[data-view]").forEach((button) => (button.onclick = () => inTurn(() => {
  state.view = button.dataset.view;
  $("search").value = "";
  return goTo(groups().findIndex(isOpen));
})));

$("finish").onclick = () => inTurn(async () => {
  await ask("finish");
  document.body.replaceChildren(element("main", element("p", "Your marks are saved, and the grades and feedback are being written. You can close this page.")));
});

inTurn(async () => {
  await showQuestions();
  await openQuestion(state.questions.findIndex((own) => own.waiting));
});
