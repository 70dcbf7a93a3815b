import DOMPurify from "dompurify";
import {
  changesBetween,
  deepClone,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
} from "../../shared/objects";
import { crosses } from "../../shared/segments";
import { Collection } from "./collection";
import { fromUuid, fromUuidSync, getDocumentClass } from "./uuid";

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

export function debounce(callback, delay) {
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

export const isNewerVersion = (a, b) => String(a).localeCompare(String(b), "en", { numeric: true }) > 0;

const diffObject = (original, other) =>
  changesBetween(original, mergeObject(original, other, { inplace: false }));

const lineSegmentIntersects = (a, b, c, d) => crosses(a, b, [c.x, c.y, d.x, d.y]);

export const utils = {
  diffObject,
  lineSegmentIntersects,
  Collection,
  Semaphore,
  cleanHTML,
  debounce,
  deepClone,
  escapeHTML,
  expandObject,
  flattenObject,
  fromUuid,
  fromUuidSync,
  getDocumentClass,
  getProperty,
  hasProperty,
  isEmpty,
  isNewerVersion,
  mergeObject,
  randomID,
  setProperty,
};
