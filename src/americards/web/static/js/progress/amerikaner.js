// Progress in Amerikaner, in points.

import { moveLabel } from "../amerikaner/words.js";
import { t } from "../lib/words.js";
import { openProgress } from "./page.js";

openProgress({
  title: t("Points lost a deal"),
  lead: t("Points a deal"),
  label: moveLabel,
});
