// What the agent can do, and what it has done.

/** @import { Store } from "./store.js" */
import { api, sentence } from "../core/api.js";
import { h } from "../core/dom.js";
import { when } from "../core/when.js";
import { title } from "../core/words.js";
import { button, card, choice, named, outcome } from "./fields.js";

const TOOLS = "v1/tools";
/** They use the internet, so they start out off. @type {Record<string, string>} */
const OPTIONAL = { get_weather: "tools.weather.enabled", read_page: "tools.pages.enabled" };
/** @type {Record<string, string[]>} */
const RISKS = { confirm: ["badge warn", "Asks first"], high: ["badge bad", "Needs approval"] };
/** @type {Record<string, string>} */
const SOURCES = { folder: "Your programs" };

/** @param {Store} store */
export function tools(store) {
  const reloading = outcome(store);
  /** @param {any} tool */
  const row = ({ name, description, risk, armed, problem, source, isOff }) => {
    const [key, result] = [`tools.enabled.${name}`, outcome(store)];
    const optional = source === "built_in" && OPTIONAL[name];
    const onchange = async () => {
      const on = control.checked;
      const set = optional && on ? { [optional]: true, [key]: true } : { [key]: on };
      if (!await result.run(() => store.change(set))) control.checked = armed;
    };
    const props = { type: "checkbox", role: "switch", "aria-label": title(name), checked: armed };
    const control = h("input", { ...props, onchange });
    const badge = RISKS[risk] && h("span", ...RISKS[risk]);
    const why = optional ? "Off. It uses the internet." : isOff ? "Off" : sentence(problem ?? "");
    return h(
      "div",
      "wrap",
      named([title(name), " ", badge], armed ? description : why),
      armed || isOff || optional ? control : h("span", "badge", "Not ready"),
      result.element,
    );
  };
  const listed = () => {
    const { tools = [], error } = store.get(TOOLS) ?? {};
    const isOff = (/** @type {string} */ name) => store.values[`tools.enabled.${name}`] === false;
    /** @type {any[]} */
    const all = tools.map((/** @type {any} */ it) => ({ ...it, isOff: isOff(it.name) }));
    return { all: all.sort((a, b) => a.name.localeCompare(b.name)), error };
  };
  const sources = store.draw(listed, ({ all, error }) => [
    error && h("p", "problem", error),
    ...[...new Set(all.map((it) => it.source))].sort().map((source) => {
      const rows = all.filter((it) => it.source === source).map(row);
      return card(SOURCES[source] ?? title(source), "", h("div", "list", rows));
    }),
  ]);
  const reload = () =>
    reloading.run(async () => {
      await api(`${TOOLS}/reload`, { method: "POST" });
      await store.fetch(TOOLS);
      store.app.toast("Tools reloaded");
    });
  /** @param {any} action */
  const done = ({ at, name, status, result }) => {
    const about = [when(at), result.slice(0, 160)].filter(Boolean).join(" · ");
    const badge = h("span", status === "completed" ? "badge good" : "badge warn", title(status));
    return h("div", {}, named(title(name), about), badge);
  };
  const actions = store.draw(
    () => store.get("v1/actions?limit=20")?.actions ?? [],
    (all) => all.length ? all.map(done) : h("p", "hint", "Nothing yet."),
    "list settings-scroll",
  );
  return [
    card("Recent actions", "", actions),
    sources,
    card(
      "More",
      "Reload after adding a program or a server to the configuration.",
      choice(store, "tools.weather.units", "Weather units", () => [
        ["metric", "°C and km/h"],
        ["imperial", "°F and mph"],
      ]),
      h("div", "row", button("Reload tools", reload)),
      reloading.element,
    ),
  ];
}
