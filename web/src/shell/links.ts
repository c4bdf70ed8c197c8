// Writing and altering links. Only the engine judges them.

export type GameName = "nim" | "walk";
export type Fields = Record<string, string>;

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1e9));
}

export function fieldsOf(link: string): Fields {
  return Object.fromEntries(new URLSearchParams(link));
}

/** Returns a link to a game. An empty field takes its default, and an empty seed a new one. */
export function linkTo(game: GameName, fields: Fields): string {
  const given = Object.entries(fields).filter(([key, text]) => key !== "game" && text.trim());
  const all = { v: "1", seed: freshSeed(), ...Object.fromEntries(given), game };
  return new URLSearchParams(all).toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
}

/** Finds the link in a message, which may have wrapped it, escaped it, or gone on after it. */
export function linkIn(message: string): string {
  return message
    .slice(message.search(/#\s*\w+\s*=/) + 1)
    .replaceAll("&amp;", "&")
    .replace(/(&game=(?:nim|walk))[^&\s]*\s[^]*/, "$1")
    .replace(/\s*\n\s*/g, "")
    .trim();
}

/** Undoes what mail and chat do to a link: escaping it, and breaking it over lines. */
export function unwrapped(link: string): string {
  const joined = (text: string): string => text.replace(/(\s|%20|%0[AD])+((>|%3E) ?)*/gi, "");
  const fields = link.split(/&(?:amp(?:;|%3B))*/i).map((field) => {
    const [key = "", ...value] = field.split("=");
    const isName = ["name", "second"].includes(joined(key));
    return isName ? [joined(key), ...value].join("=") : joined(field);
  });
  return fields.join("&").replace(/(&game=(?:nim|walk))[^&]*$/, "$1");
}

/** Drops what a sentence around a link leaves at its end. */
export function withoutPunctuation(link: string): string {
  return link.replace(/([.,;:!?)\]>*'"”’]|%3E|%22){1,9}$/, "");
}
