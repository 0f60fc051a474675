// Follows the newest row, unless the reader has scrolled away from it.

import { h, icon } from "../core/dom.js";

const NEAR_END_PX = 40;

export class Scroller {
  isFollowing = true;
  #lastTop = 0;

  /** @param {HTMLElement} list */
  constructor(list) {
    const props = { class: "chat-scroller", tabindex: 0, role: "region", "aria-label": "Turns" };
    this.pane = h("div", { ...props, onscroll: () => this.#scrolled() }, list);
    const button = { class: "chat-newest small", hidden: true, onclick: () => this.follow() };
    this.button = h("button", button, icon("down"), "Newest");
    const observer = new ResizeObserver(() => this.isFollowing && this.follow());
    observer.observe(list);
    observer.observe(this.pane);
  }

  follow() {
    this.#set(true);
    this.pane.scrollTop = this.pane.scrollHeight;
    this.#lastTop = this.pane.scrollTop;
  }

  #scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = this.pane;
    // A row that has just grown leaves a gap too, so only going up means leaving.
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.#set(true);
    else if (scrollTop < this.#lastTop) this.#set(false);
    this.#lastTop = scrollTop;
  }

  /** @param {boolean} following */
  #set(following) {
    this.isFollowing = this.button.hidden = following;
    this.pane.classList.toggle("chat-reading", !following);
  }
}
