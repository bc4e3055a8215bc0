// The pages of a set and of its cards. They are one test, since their site takes seconds to fit.
import "./marsh_card.js";
import "./marsh_set.js";
