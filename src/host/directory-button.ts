import { t } from "./i18n";

interface DirectoryButton {
  className: string;
  icon: string;
  /** A translation key. */
  label: string;
  open: () => unknown;
}

/** Adds a button under a sidebar directory's own, once however often the directory renders. */
export function addDirectoryButton(
  directory: HTMLElement,
  { className, icon, label, open }: DirectoryButton,
): void {
  if (directory.querySelector(`.${className}`)) return;
  const button = document.createElement("button");
  button.type = "button";
  button.className = className;
  button.innerHTML = `<i class="fa-solid ${icon}" aria-hidden="true"></i>`;
  button.append(t(label));
  button.addEventListener("click", open);
  directory.querySelector(".header-actions")?.after(button);
}
