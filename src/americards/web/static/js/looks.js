// Not a module: it must run before the page is first painted, or the theme would flash.
try {
  for (const key of ["theme", "deck", "motion"]) {
    document.documentElement.dataset[key] = localStorage.getItem(`americards.${key}`) ?? "";
  }
} catch {
  // Storage is blocked, so the defaults hold.
}
