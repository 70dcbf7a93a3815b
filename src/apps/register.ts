import { templatePath } from "../host/chat";

export function register(): void {
  void foundry.applications.handlebars.loadTemplates({
    "lampbearer.gauge": templatePath("base/gauge"),
    "lampbearer.status": templatePath("base/status"),
  });
  // Our windows are dark in either theme, so Foundry's tick boxes and editors inside them must be too.
  Hooks.on("renderApplicationV2", (_application, { classList }) => {
    if (!classList.contains("lampbearer")) return;
    classList.remove("theme-light");
    classList.add("themed", "theme-dark");
  });
}
