// A duplicate table shows itself only to those who sit there, so its page seats a member first.

import { call, messageOf } from "../lib/api.js";
import { byId } from "../lib/dom.js";
import { t } from "../lib/words.js";

const title = byId("sitting");
const { table, name } = title.dataset;

call(`/tables/${table}/seats`, { name }).then(
  () => location.reload(),
  (error) => {
    title.textContent = t("You could not be seated");
    byId("why").textContent = messageOf(error);
  },
);
