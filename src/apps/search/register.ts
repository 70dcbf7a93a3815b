import { bodiesToSearch, searchBody } from "../../actions/search/search-body";
import { t } from "../../host/i18n";
import { addHudButton, refreshHud } from "../hud";

export function register(): void {
  addHudButton((token) =>
    bodiesToSearch(token).map((body) => ({
      id: body.uuid,
      label: t("LAMPBEARER.BodySearch.search", { name: body.name }),
      icon: "fa-solid fa-magnifying-glass",
      run: () => searchBody(token, body),
    })),
  );
  // Being defeated is an effect.
  Hooks.on("createActiveEffect", () => void refreshHud());
  Hooks.on("deleteActiveEffect", () => void refreshHud());
}
