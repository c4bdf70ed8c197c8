// A student's files, in colour, with what was found at each line.
import { type Child, html } from "../shell/dom";
import type { Remark, Source } from "./types";

const keywords =
  "abstract and as auto bool boolean break case catch char class const continue def default do " +
  "double elif else enum except extends false False final finally float for from if implements " +
  "import in include int interface is long namespace new None not null or package pass private " +
  "protected public record return self static struct super switch this throw throws true True " +
  "try using virtual void while";

function tokenPattern(path: string): RegExp {
  const comment = /\.py$/i.test(path) ? /#.*/ : /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
  const parts = {
    comment: comment.source,
    string: /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/.source,
    keyword: `\\b(?:${keywords.replaceAll(" ", "|")})\\b`,
    number: /\b\d[\w.]*/.source,
  };
  const groups = Object.entries(parts).map(([kind, pattern]) => `(?<${kind}>${pattern})`);
  return new RegExp(groups.join("|"), "g");
}

function colouredLines({ path, text }: Source): Child[][] {
  const lines: Child[][] = [[]];
  const add = (piece: string, kind?: string): void => {
    piece.split("\n").forEach((part, index) => {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push(kind ? html("span", { class: kind }, part) : part);
    });
  };
  let done = 0;
  for (const match of text.matchAll(tokenPattern(path))) {
    add(text.slice(done, match.index));
    add(match[0], Object.entries(match.groups ?? {}).find(([, found]) => found)?.[0]);
    done = match.index + match[0].length;
  }
  add(text.slice(done).trimEnd());
  return lines;
}

function lineId(source: number, line: number): string {
  return `line-${source}-${line}`;
}

/** Returns a control that brings a line of the open student's source into view. */
export function pointerTo(source: number, line: number, ...label: Child[]): HTMLElement {
  const pointer = html("button", { type: "button", class: "pointer" }, ...label);
  pointer.addEventListener("click", () => {
    const row = document.getElementById(lineId(source, line));
    row?.scrollIntoView({ block: "center" });
    row?.focus();
  });
  return pointer;
}

/** Only the files that receive remarks can be pointed at: the rest are another student's. */
export function listings(sources: Source[], remarks?: Remark[]): HTMLElement[] {
  return sources.map((source, index) => {
    const rows = colouredLines(source).map((pieces, row) => {
      const own = remarks?.filter((one) => one.source === index && one.line === row + 1) ?? [];
      const said = own.map((one) => html("mark", {}, `${one.kind}: ${one.said}`));
      const place = remarks ? { id: lineId(index, row + 1), tabindex: -1 } : undefined;
      return html("li", place, html("code", {}, ...pieces), ...said);
    });
    const cut = source.isCut ? " (too long to show whole)" : "";
    const title = html("h3", {}, source.path + cut);
    return html("div", { class: "listing" }, title, html("ol", {}, ...rows));
  });
}
