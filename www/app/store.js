// What the page remembers between visits. Each record is `{ version, ...fields }` in localStorage.

const PREFIX = "antecede.";
let erased = false;

/**
 * A remembered record. Fields that it lacks take their defaults, and fields of a later release are kept.
 * @template {object} Fields
 * @param {string} name
 * @param {number} version
 * @param {Fields} defaults
 */
export function stored(name, version, defaults) {
  const key = PREFIX + name;
  const record = {
    /** @type {Fields} */
    value: { ...defaults, ...read(key, defaults) },
    /**
     * @param {Partial<Fields>} changes
     * @returns {boolean} Whether the browser kept them. They hold for this visit either way.
     */
    save(changes) {
      record.value = { ...record.value, ...changes };
      try {
        if (!erased) localStorage.setItem(key, JSON.stringify({ version, ...record.value }));
        return true;
      } catch {
        return false;
      }
    },
  };
  return record;
}

/**
 * The saved fields, less any whose type has been damaged.
 * @param {string} key
 * @param {Record<string, any>} defaults
 */
function read(key, defaults) {
  const kind = (/** @type {unknown} */ value) => Object.prototype.toString.call(value);
  try {
    const fields = Object.entries(JSON.parse(localStorage.getItem(key) ?? "{}"));
    return Object.fromEntries(
      fields.filter(([field, value]) => defaults[field] == null || kind(value) === kind(defaults[field])),
    );
  } catch {
    return {};
  }
}

function restart() {
  erased = true;
  history.replaceState(null, "", location.pathname);
  location.reload();
}

// Other tabs hold the same work in memory, and would show it or save it again.
const tabs = new BroadcastChannel(`${PREFIX}erase`);
tabs.onmessage = () => eraseHere();

function eraseHere() {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } finally {
    restart();
  }
}

/** Forgets every record, in every tab, and starts the page afresh. */
export function erase() {
  tabs.postMessage(null);
  eraseHere();
}
