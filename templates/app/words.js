// One language's catalogue, with the functions of Django's own that lib/i18n.js calls.
{
  const words = new Map(Object.entries({{ words|safe }}));
  // As in config/languages/script_words.py.
  const short = (key) => [...key].reduce((sum, c) => Math.imul(sum ^ c.codePointAt(0), 16777619) >>> 0, 2166136261);
  const say = (key, english, n = 1) => {
    const forms = words.get(key) ?? words.get(short(key).toString(16)) ?? english;
    return typeof forms === "string" ? forms : forms[Number({{ plural|safe }})];
  };
  globalThis.django = {
    gettext: (message) => say(message, message),
    pgettext: (context, message) => say(`${context}\x04${message}`, message),
    ngettext: (one, many, n) => say(one, n === 1 ? one : many, n),
  };
}
