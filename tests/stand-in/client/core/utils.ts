import DOMPurify from "dompurify";
import {
  changesBetween,
  deepClone,
  getProperty,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
} from "../../shared/objects";
import { crosses } from "../../shared/segments";
import { fromUuid, fromUuidSync } from "./uuid";

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

/** Removes scripts and handlers but keeps markup, so a name that was not escaped shows as markup. */
export const cleanHTML = (html) =>
  DOMPurify.sanitize(html, { ADD_TAGS: ["prose-mirror"], SANITIZE_DOM: false });

export function parseHTML(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.children];
}

function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

/** Runs tasks one at a time. */
export class Semaphore {
  #last = Promise.resolve();
  add(task, ...args) {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => undefined);
    return result.then();
  }
}

const diffObject = (original, other) =>
  changesBetween(original, mergeObject(original, other, { inplace: false }));

const lineSegmentIntersects = (a, b, c, d) => crosses(a, b, [c.x, c.y, d.x, d.y]);

export const utils = {
  diffObject,
  lineSegmentIntersects,
  Semaphore,
  debounce,
  deepClone,
  escapeHTML,
  fromUuid,
  fromUuidSync,
  getProperty,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
};
