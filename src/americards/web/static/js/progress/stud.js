// Progress in a stud game, in antes.

import { t } from "../lib/words.js";
import { moveName } from "../stud/words.js";
import { openProgress } from "./page.js";

openProgress({
  title: t("Antes lost a deal"),
  lead: t("Chips a deal"),
  label: (move) => ({ shown: moveName(move), said: moveName(move) }),
});
