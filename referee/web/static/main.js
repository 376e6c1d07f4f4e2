// Each module listens for what it needs: a tap, a new page, or a snapshot from the server.
import "./awake.js";
import "./clock.js";
import "./connection.js";
import "./forms.js";
import "./kept_table.js";
import "./live_page.js";
import "./photo_rack.js";
import "./rack.js";
import "./ruling.js";
import "./settings.js";
import "./sound.js";
import "./tile_page.js";
import { announce } from "./page.js";

announce("page");
