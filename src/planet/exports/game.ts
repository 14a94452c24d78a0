// The public names that maps and games need to read the cells' columns.
export { resolveSettings } from "../../catalogue/settings/index.js";
export { finish, inSpans } from "../../math/steps.js";
export { describeLiving } from "../living.js";
