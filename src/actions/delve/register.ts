import { registerDelve } from "../../data/delve";

export function register(): void {
  registerDelve();
}
