import { generation } from "../core/generation";
import { Document } from "./document";

/** A document that is drawn while its scene is viewed. */
export class CanvasDocument extends Document {
  get object() {
    return (
      (canvas.scene === this.parent && this.documentName === "Token" && canvas.tokens.get(this.id)) || null
    );
  }
  get rendered() {
    return this.object !== null;
  }
  _onCreate(...args) {
    super._onCreate(...args);
    if (this.parent.isView) canvas._onDocument("create", this);
  }
  _onUpdate(changes, ...rest) {
    super._onUpdate(changes, ...rest);
    if (this.parent.isView) canvas._onDocument("update", this, changes);
  }
  _onDelete(...args) {
    super._onDelete(...args);
    if (this.parent.isView) canvas._onDocument("delete", this);
  }
}

if (generation === 14) {
  CanvasDocument.prototype.includedInLevel = function (level) {
    const levelId = level.id ?? level;
    return this.levels ? !this.levels.size || this.levels.has(levelId) : this.level === levelId;
  };
}
