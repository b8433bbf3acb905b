// The list of tasks and each task's page. The address after `#` is the task's id.

const tasks = site.series.flatMap((series) => series.tasks.map((task) => Object.assign(task, { key: `${series.id}/${task.id}` })));
const addressOf = (task) => `#${encodeURIComponent(task.id)}`;
const [header, main] = [make("header", {}), make("main", { tabIndex: -1 })];
const [skip, statement] = [make("p", { className: "skip" }), make("article", {})];
/** The task that is open, and its panel unless it is graded by hand. */
let shown, practice;

function seriesList(series) {
  const row = (task) => {
    const solved = task.subtasks.filter((subtask) => progressOf(task, subtask).solved).length;
    const className = solved === task.subtasks.length ? "verdict accepted" : "quiet";
    const count = (task.checking || task.judge) && task.subtasks.length > 0 && make("span", { className }, say("{solved} of {all} solved", { solved, all: task.subtasks.length }));
    const link = make("a", { href: addressOf(task) }, task.title[language]);
    return make("li", {}, make("span", { className: "name" }, link, task.code && make("span", { className: "quiet" }, ` ${task.code}`)), make("span", { className: "whole" }, count));
  };
  return make("section", {},
    make("h2", {}, series.title[language]),
    series.deadlines[language] && make("p", { className: "quiet" }, series.deadlines[language]),
    make("ul", { className: "tasks" }, ...series.tasks.map(row)),
    make("p", {}, make("a", { href: series.leaflet[language] }, say("All statements, to print"))),
  );
}

/** Fills the page in the visitor's language. */
function render() {
  document.documentElement.lang = language;
  const languageButton = ([code, name]) =>
    Object.assign(button(name, () => changeLanguage(code), "link"), { lang: code });
  const others = Object.entries(site.languages).filter(([code]) => code !== language);
  const title = site.title[language];
  fill(header, title && shown && make("a", { className: "contest", href: "#" }, title), make("nav", {}, make("a", { href: "#" }, say("Tasks"))), make("div", { className: "account" }, ...others.map(languageButton)));
  document.title = [shown?.title[language] ?? say("Practice"), title].filter(Boolean).join(" · ");
  if (shown) {
    skip.replaceChildren(button(say("Skip to practice"), () => practice.element.focus(), "link"));
    statement.innerHTML = shown.statement[language];
  } else {
    const welcome = say("Choose a task, get an input, and check your output. It all happens in this browser: nothing is sent anywhere, and no points are given.");
    main.replaceChildren(make("h1", {}, title ?? say("Practice")), make("p", {}, welcome), ...site.series.map(seriesList));
  }
}

function changeLanguage(code) {
  remember("language", (language = code));
  render();
  practice?.translate();
  header.querySelector("button").focus();
}

function route() {
  const task = tasks.find((task) => addressOf(task) === location.hash);
  // Any other address is a statement's link to a place in itself.
  if (!task && shown && location.hash.length > 1) return;
  practice?.stop();
  shown = task;
  practice = task?.subtasks.length ? new Practice(task) : null;
  main.className = practice ? "task" : "";
  if (task) main.replaceChildren(...(practice ? [skip, statement, practice.element] : [statement]));
  render();
  scrollTo(0, 0);
  main.focus({ preventScroll: true });
}

// A file that is dropped beside its field would replace the page.
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => void (practice?.takesOutput ? practice.output.takeDropped(event) : event.preventDefault());

// On a phone a board's frame tells its height, so that it need not scroll inside the page.
onmessage = ({ source, data }) => {
  const frame = practice?.board.querySelector("iframe");
  if (frame && source === frame.contentWindow) frame.style.height = data.height ? `${Number(data.height) + 2}px` : "";
};

const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0].toLowerCase())];
language = wishes.map((tag) => site.tags[tag]).find(Boolean) ?? language;
document.body.append(header, main);
onhashchange = route;
route();
