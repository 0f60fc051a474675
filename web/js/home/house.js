// The house, by room.

/** @import { Entity } from "./things.js" */
import { arrange } from "../core/arrange.js";
import { empty, h, show } from "../core/dom.js";
import { sentence } from "../core/api.js";
import { domainOf, KINDS } from "./things.js";
import { Tile } from "./tile.js";

const NO_ROOM = "Around the house";
/** A room with more folds them away. */
const MOST_READINGS = 6;
const SETUP = `[tools.home_assistant]
url = "http://192.168.1.20:8123"
api_key_file = "~/ha.token"`;

/** @param {import("./tile.js").Remote["control"]} control */
export function house(control) {
  /** @type {Map<string, Tile>} */
  const tiles = new Map();
  /** @type {Map<string, ReturnType<typeof room>>} */
  const rooms = new Map();
  /** @type {string[]} */
  let services = [];
  const allows = (/** @type {string} */ service) =>
    services.includes(service) || services.includes(service.replace(/\..*/, ".*"));
  const problem = h("p", { class: "problem", role: "status", hidden: true });
  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Find a room or a thing",
    hidden: true,
    oninput: layOut,
  });
  const deck = h("fieldset", { class: "home-rooms", "aria-label": "Rooms" });
  const none = h("p", { class: "quiet", hidden: true }, "Nothing has that name.");
  const setup = h(
    "section",
    { class: "card home-setup", hidden: true },
    empty(
      "home",
      "Bring your home in",
      "With Home Assistant, your lights, locks and sensors appear here, and obey your voice.",
    ),
    h(
      "ol",
      "stack",
      h(
        "li",
        {},
        "In Home Assistant, open your profile, then Security, and create a long-lived access token.",
      ),
      h(
        "li",
        {},
        "Save it as ",
        h("code", {}, "ha.token"),
        " in your home folder, on the computer that runs Antiphon.",
      ),
      h(
        "li",
        {},
        "Add this to ",
        h("code", {}, "antiphon.toml"),
        " there, with the address in your browser's bar when Home Assistant is open. " +
          "Under Compose, use its IP address.",
        h("pre", "note", SETUP),
      ),
      h(
        "li",
        {},
        "Choose what obeys your voice in Home Assistant's Settings, under Voice assistants.",
      ),
    ),
  );

  function layOut() {
    const [order, sought] = [Object.keys(KINDS), search.value.trim().toLowerCase()];
    const rank = (/** @type {Entity} */ it) => order.indexOf(domainOf(it));
    const sorted = [...tiles.values()]
      .filter(({ entity }) => `${entity.area ?? ""} ${entity.name}`.toLowerCase().includes(sought))
      .sort(({ entity: a }, { entity: b }) =>
        Number(!a.area) - Number(!b.area) || a.area?.localeCompare(b.area ?? "") ||
        rank(a) - rank(b) || a.name.localeCompare(b.name)
      );
    const groups = [...Map.groupBy(sorted, (tile) => tile.entity.area ?? NO_ROOM)];
    arrange(
      deck,
      groups.map(([name, held]) => {
        const it = rooms.get(name) ?? room(name);
        rooms.set(name, it);
        return it.hold(held);
      }),
    );
    [search.hidden, none.hidden] = [!tiles.size, !sought || sorted.length > 0];
  }

  /** @param {Record<string, any>} update @param {boolean} whole It replaces all that is known. */
  function apply(update, whole) {
    let moved = whole || update.removed.length > 0;
    const permitted = String(services) !== String(services = update.services);
    const listed = new Set(update.changed.map((/** @type {Entity} */ it) => it.id));
    for (const id of whole ? [...tiles.keys()] : update.removed) {
      if (!listed.has(id)) tiles.delete(id);
    }
    for (const entity of update.changed) {
      const known = tiles.get(entity.id);
      const tile = known ?? new Tile(entity, { allows, control });
      moved ||= !known || known.entity.area !== entity.area || known.entity.name !== entity.name;
      tiles.set(entity.id, Object.assign(tile, { entity }));
    }
    for (const [id, tile] of tiles) if (permitted || listed.has(id)) tile.draw();
    if (moved) layOut();
    setup.hidden = update.configured;
    pause(update.problem ? sentence(`${update.problem} ${update.fix}`) : "");
  }

  /** Says why the states are out of date, if they are. @param {string} why */
  function pause(why) {
    show(problem, why);
    deck.disabled = why !== "";
  }

  return { search, problem, parts: [setup, deck, none], setup, apply, pause };
}

/** @param {string} name */
function room(name) {
  const [things, readings] = [h("ul", "home-tiles"), h("ul", "home-readings")];
  const count = h("summary", "hint");
  const fold = h("details", {}, count, readings);
  const element = h(
    "section",
    { class: "stack", "aria-label": name },
    h("h2", {}, name),
    things,
    fold,
  );
  /** @param {Tile[]} tiles */
  const hold = (tiles) => {
    const { true: controls = [], false: sensors = [] } = Object.groupBy(
      tiles,
      (it) => `${domainOf(it.entity) in KINDS}`,
    );
    arrange(things, controls.map((it) => it.element));
    arrange(readings, sensors.map((it) => it.element));
    const few = sensors.length <= MOST_READINGS;
    if (few !== count.hidden) fold.open = count.hidden = few;
    count.textContent = `${sensors.length} sensors`;
    [things.hidden, fold.hidden] = [!controls.length, !sensors.length];
    return element;
  };
  return { hold };
}
