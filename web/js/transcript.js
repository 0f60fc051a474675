// The conversation as the page shows it.

/** @import { ServerEvent } from "./connection.js" */
import { element } from "./dom.js";
import { drawLedger } from "./ledger.js";
import { askApproval, drawCall, endCall } from "./tools.js";

/** Older rows leave the page. The conversation itself keeps them. */
const ROW_LIMIT = 500;

export class Transcript {
  #list;
  #settle;

  /**
   * @param {HTMLElement} list
   * @param {(id: string, approved: boolean) => void} settle Answers a request for approval.
   */
  constructor(list, settle) {
    this.#list = list;
    this.#settle = settle;
  }

  /** @param {ServerEvent} event */
  receive(event) {
    this.#apply(event);
    while (this.#list.childElementCount > ROW_LIMIT) this.#list.firstElementChild?.remove();
  }

  /** Closes the rows that a lost connection has left unfinished. */
  abandon() {
    for (const row of this.#list.querySelectorAll("[aria-busy=true]")) {
      if (wordsOf(row).textContent) remark(row, "The connection was lost here");
      else row.remove();
    }
  }

  /** @param {ServerEvent} event */
  #apply(event) {
    switch (event.type) {
      case "input_audio_buffer.speech_started":
        return this.#row("user", event.item_id);
      case "antiphon.transcript.partial": {
        const row = this.#row("user", event.item_id);
        if (row.ariaBusy === "true") wordsOf(row).textContent = event.transcript;
        return;
      }
      case "conversation.item.input_audio_transcription.completed":
        return settle(this.#row("user", event.item_id), event.transcript);
      case "conversation.item.added": {
        const typed = event.item.content?.map((part) => part.text ?? "").join("");
        if (event.item.role === "user" && typed) settle(this.#row("user", event.item.id), typed);
        return;
      }
      case "conversation.item.deleted":
        return this.#find(event.item_id)?.remove();
      case "antiphon.utterance.discarded": {
        const row = this.#row("user", event.item_id);
        row.classList.add("discarded");
        settle(row, event.transcript);
        return remark(row, `Not answered: ${event.reason.replaceAll("_", " ")}`);
      }
      case "response.created":
        return this.#row("reply", event.response.id);
      case "response.output_audio_transcript.delta":
      case "response.output_text.delta":
        return wordsOf(this.#row("reply", event.response_id)).append(event.delta);
      case "response.output_audio_transcript.done":
        return keepHeard(this.#row("reply", event.response_id), event.transcript);
      case "response.done":
        return endReply(this.#row("reply", event.response.id), event.response);
      case "antiphon.ledger":
        return this.#find(event.response_id)?.append(drawLedger(event.ledger, event.trace_id));
      case "antiphon.tool.started":
        return this.#list.append(drawCall(event));
      case "antiphon.approval.needed": {
        const row = this.#find(event.call_id);
        return row && askApproval(row, event, (approved) => this.#settle(event.call_id, approved));
      }
      case "antiphon.tool.result": {
        const row = this.#find(event.call_id);
        return row && endCall(row, event);
      }
      case "antiphon.notice":
        return this.#list.append(element("p", "notice", event.message));
      case "error":
        // A reply may end by itself just as the user stops it.
        if (event.error.code === "response_cancel_not_active") return;
        return this.#list.append(element("p", "notice", event.error.message));
    }
  }

  /** @param {string} id */
  #find(id) {
    return this.#list.querySelector(`[data-id="${CSS.escape(id)}"]`);
  }

  /**
   * @param {"user" | "reply"} kind
   * @param {string} id
   */
  #row(kind, id) {
    const known = this.#find(id);
    if (known) return known;
    const row = element("article", kind, element("p", "words"));
    row.dataset.id = id;
    row.setAttribute("aria-label", kind === "user" ? "You" : "Antiphon");
    row.ariaBusy = "true";
    return this.#list.appendChild(row);
  }
}

/** @param {Element} row */
function wordsOf(row) {
  return row.children[0];
}

/**
 * @param {Element} row
 * @param {string} text
 */
function settle(row, text) {
  wordsOf(row).textContent = text;
  row.ariaBusy = "false";
}

/**
 * @param {Element} row
 * @param {string} text
 */
function remark(row, text) {
  wordsOf(row).after(element("p", "remark", text));
  row.ariaBusy = "false";
}

/**
 * Strikes out captions that ran ahead of the voice.
 * @param {Element} row
 * @param {string} heard
 */
function keepHeard(row, heard) {
  const shown = wordsOf(row).textContent ?? "";
  const unheard = shown.startsWith(heard) ? shown.slice(heard.length) : "";
  wordsOf(row).replaceChildren(heard, unheard.trim() ? element("del", "", unheard) : "");
}

/**
 * @param {Element} row
 * @param {ServerEvent["response"]} response
 */
function endReply(row, { status, status_details }) {
  row.ariaBusy = "false";
  if (status === "failed") {
    remark(
      row,
      `Failed: ${status_details?.error?.message ?? "see the terminal where Antiphon runs"}`,
    );
  } else if (!wordsOf(row).textContent) {
    row.remove();
  } else if (status === "cancelled") {
    remark(row, "Interrupted here");
  } else if (status === "incomplete") {
    remark(row, "Cut short by the length limit");
  }
}
