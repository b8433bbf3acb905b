// The slider and its buttons. Steps are BigInts, because guards may take 10¹⁸ turns.

const MAX_NOTCHES = 10000n;

class Timeline {
  /** `show(step)` draws a step, and returns false if it wants another frame to get there. */
  constructor(unit, show) {
    this.show = show;
    element("unit").textContent = unit;
    const jump = (step) => {
      this.pause();
      this.go(step);
    };
    element("back").onclick = () => jump(this.step - 1n);
    element("forward").onclick = () => jump(this.step + 1n);
    element("slider").oninput = (event) => jump((BigInt(event.target.value) * this.last) / this.notches);
    element("step").onchange = (event) => {
      const digits = event.target.value.replace(/[\s,]/g, "");
      jump(/^\d+$/.test(digits) ? BigInt(digits) : this.step);
    };
    element("play").onclick = () => (this.timer ? this.pause() : this.play());
    document.onkeydown = (event) => {
      const step = { ArrowLeft: this.step - 1n, ArrowRight: this.step + 1n, Home: 0n, End: this.last }[event.key];
      if (step === undefined || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("#step, select")) return;
      event.preventDefault();
      jump(step);
    };
  }

  start(last, step) {
    this.pause();
    this.last = last;
    this.notches = clamp(last, 1n, MAX_NOTCHES);
    element("slider").max = this.notches;
    element("slider").disabled = element("play").disabled = last === 0n;
    element("last").textContent = grouped(last);
    element("step").style.width = `${grouped(last).length + 1}ch`;
    this.go(step);
    this.draw();
  }

  go(step) {
    this.step = clamp(step, 0n, this.last);
    element("slider").value = this.last === 0n ? 0 : (this.step * this.notches) / this.last;
    element("step").value = grouped(this.step);
    element("back").disabled = this.step === 0n;
    element("forward").disabled = this.step === this.last;
    this.drawSoon();
  }

  draw() {
    cancelAnimationFrame(this.frame);
    this.frame = undefined;
    if (!this.show(this.step)) this.drawSoon();
  }

  drawSoon() {
    this.frame ??= requestAnimationFrame(() => this.draw());
  }

  play() {
    if (this.step === this.last) this.go(0n);
    element("play").textContent = say("Pause");
    let [before, due] = [performance.now(), 0];
    this.timer = setInterval(() => {
      const now = performance.now();
      due += ((now - before) / 1000) * element("speed").value;
      before = now;
      if (due >= 1) this.go(this.step + BigInt(Math.floor(due)));
      due %= 1;
      if (this.step === this.last) this.pause();
    }, 16);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = undefined;
    element("play").textContent = say("Play");
  }
}
