// Pan and zoom an SVG by wheel, drag and pinch, never leaving its drawing.
export class Viewport {
  constructor(svg, bounds, narrowest, onChange) {
    Object.assign(this, { svg, bounds, onChange, x: 0, y: 0, width: Infinity, pointers: new Map(), dragged: 0 });
    this.narrowest = narrowest;
    svg.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    svg.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.move(event));
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, (event) => this.pointers.delete(event.pointerId));
    new ResizeObserver(() => this.show(this.x, this.y, this.width)).observe(svg);
  }

  get scale() {
    return this.svg.clientWidth / this.width;
  }

  // (x, y) is the middle of the view.
  show(x, y, width) {
    if (!this.svg.clientWidth || !this.svg.clientHeight) return;
    const { left, top, right, bottom } = this.bounds;
    const aspect = this.svg.clientWidth / this.svg.clientHeight;
    this.width = Math.min(Math.max(width, this.narrowest), Math.max(right - left, (bottom - top) * aspect));
    this.height = this.width / aspect;
    this.x = within(x, left, right, this.width);
    this.y = within(y, top, bottom, this.height);
    this.svg.setAttribute("viewBox", [this.x - this.width / 2, this.y - this.height / 2, this.width, this.height].join(" "));
    this.onChange(this);
  }

  glide(x, y, width) {
    const from = { x: this.x, y: this.y, width: this.width };
    const duration = matchMedia("(prefers-reduced-motion)").matches ? 1 : 350;
    const began = performance.now();
    const step = () => {
      const done = 1 - (1 - Math.min((performance.now() - began) / duration, 1)) ** 3;
      this.show(from.x + (x - from.x) * done, from.y + (y - from.y) * done, from.width * (width / from.width) ** done);
      if (done < 1) this.frame = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.frame);
    step();
  }

  holds(x, y, margin) {
    return Math.abs(x - this.x) < this.width / 2 + margin && Math.abs(y - this.y) < this.height / 2 + margin;
  }

  zoomAt({ clientX, clientY }, factor) {
    const fixed = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    const shrink = Math.max(this.width / factor, this.narrowest) / this.width;
    this.show(fixed.x + (this.x - fixed.x) * shrink, fixed.y + (this.y - fixed.y) * shrink, this.width * shrink);
  }

  wheel(event) {
    event.preventDefault();
    this.zoomAt(event, Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)));
  }

  press(event) {
    this.pointers.set(event.pointerId, event);
    this.dragged = 0;
  }

  move(event) {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    const other = [...this.pointers.values()].find((pointer) => pointer !== last);
    const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    this.pointers.set(event.pointerId, event);
    this.dragged += Math.hypot(across, down);
    if (other) this.zoomAt(other, gap(event, other) / gap(last, other));
    else this.show(this.x - across / this.scale, this.y - down / this.scale, this.width);
  }
}

function within(middle, low, high, extent) {
  return extent >= high - low ? (low + high) / 2 : Math.min(Math.max(middle, low + extent / 2), high - extent / 2);
}

function gap(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
}
