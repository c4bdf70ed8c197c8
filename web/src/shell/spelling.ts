// Ranges and lists as people type them, put as links spell them.

/** "10-100" and "10 to 100" become "10..100"; "3 4 5" and "3-4-5" become "3,4,5". */
export function asRangeOrList(typed: string): string {
  const text = typed.trim();
  if (/^\d+( *[-–] *\d+){2,}$/.test(text)) return text.replace(/ *[-–] */g, ",");
  return text
    .replace(/(?<=\d)(?:[-–]| +(?:[-–]|to) +)(?=\d)/g, "..")
    .replace(/(?<=\d) +(?=\d)/g, ",");
}
