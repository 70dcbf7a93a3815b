import { templatePath } from "../host/chat";

export function register(): void {
  void foundry.applications.handlebars.loadTemplates({
    "lampbearer.gauge": templatePath("base/gauge"),
    "lampbearer.status": templatePath("base/status"),
  });
}
