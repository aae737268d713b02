// Not a module: it must run before the page is first painted, or the theme would flash.
try {
  const { dataset } = document.documentElement;
  // Safari empties the storage after seven days away, but not the cookie that these come from.
  for (const [key, value] of Object.entries(JSON.parse(dataset.kept ?? ""))) {
    if (value) localStorage[`americards.${key}`] ??= value;
  }
  localStorage.removeItem("americards.name"); // the room keeps it
  for (const key of ["theme", "deck", "motion"]) {
    dataset[key] = localStorage.getItem(`americards.${key}`) ?? "";
  }
} catch {
  // Storage is blocked, so the defaults hold.
}
