import "../styles/lampbearer.scss";

const areas = import.meta.glob<{ register: () => void; api?: object }>("./**/register.ts", { eager: true });

Hooks.once("init", () => {
  const api = {};
  for (const area of Object.values(areas)) {
    area.register();
    Object.assign(api, area.api);
  }
  Object.assign(game.system, { api });
});
