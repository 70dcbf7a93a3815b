import { filed, image, typed } from "../data/shorthand";
import { Document } from "./document";

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static _fields() {
    return {
      ...filed(),
      ...typed("Item"),
      img: image((data) => this.implementation.getDefaultArtwork(data).img),
    };
  }
  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }
  get actor() {
    return this.parent;
  }
  getRollData() {
    return this.system;
  }
}
