// Light or dark: the system's colours, unless the button has chosen the others.
import { byId, onPress } from "./dom";
import { withStorage } from "./storage";

const storageKey = "nimwalk-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

function systemTheme(): string {
  return system.matches ? "dark" : "light";
}

export function offerThemeButton(): void {
  let chosen = withStorage("localStorage", (storage) => storage.getItem(storageKey));
  const isDark = (): boolean => (chosen ?? systemTheme()) === "dark";
  const paint = (): void => {
    document.documentElement.classList.toggle("dark", isDark());
    byId("theme").setAttribute("aria-pressed", String(isDark()));
    dispatchEvent(new Event("themechange"));
  };
  paint();
  system.addEventListener("change", paint);
  onPress("theme", () => {
    const other = isDark() ? "light" : "dark";
    chosen = other === systemTheme() ? null : other;
    withStorage("localStorage", (storage) => {
      if (chosen) storage.setItem(storageKey, chosen);
      else storage.removeItem(storageKey);
    });
    paint();
  });
}
