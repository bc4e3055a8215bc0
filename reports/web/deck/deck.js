// A deck's page, drawn again whenever the language changes.
import { byId, fill, pageData } from "../shared/dom.js";
import { followLanguage, translatePage } from "../shared/language.js";
import { sharedStrings } from "../shared/strings.js";
import { followTheme } from "../shared/theme.js";
import { showTitle } from "../shared/title.js";
import { checkFacts, figurePanels, verdictPanel } from "./check.js";
import { listPanel } from "./list.js";
import { deckStrings } from "./strings.js";

const checked = /** @type {import("./figures.js").Check} */ (pageData());

followTheme();
followLanguage(() => {
  translatePage(sharedStrings());
  if (checked.set) showTitle(deckStrings().titleOf(checked.set));
  fill(byId("facts"), ...checkFacts(checked));
  fill(byId("check"), verdictPanel(checked), listPanel(checked), ...figurePanels(checked));
});
