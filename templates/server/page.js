// What makes a page more pleasant. Every page works without it.
"use strict";

// As the server writes a span of time.
function span(seconds) {
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  if (days > 0) return `${days} d ${hours} h`;
  return hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min ${seconds % 60} s`;
}

// Only the time since the page came is taken from the device's clock, which may be set wrong.
const loadedAt = Date.now();

// Finds the span of so many seconds in the element's text, and keeps it up to date.
function countDown(element, seconds) {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const around = text.data.split(new RegExp(`\\b${span(seconds)}\\b`));
    if (around.length < 2) continue;
    setInterval(() => {
      text.data = around.join(span(Math.max(0, seconds - Math.ceil((Date.now() - loadedAt) / 1000))));
    }, 1000);
  }
}

for (const element of document.querySelectorAll("[data-seconds-left]")) {
  for (const seconds of element.dataset.secondsLeft.split(" ").filter(Boolean)) countDown(element, Number(seconds));
}

// The visitor's own row of the scoreboard.
const ownRow = document.querySelector("tr.own");
if (ownRow && ownRow.getBoundingClientRect().bottom > innerHeight) ownRow.cells[0].scrollIntoView({ block: "center" });
