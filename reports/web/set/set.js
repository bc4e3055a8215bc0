import { followLanguage, translatePage } from "../shared/language.js";
import { sharedStrings } from "../shared/strings.js";
import { followTheme } from "../shared/theme.js";

followTheme();
followLanguage(() => translatePage(sharedStrings()));
