/** The graph that a light field keeps of who reaches whom. */
import type { AmbientLevel, SourceInput, TokenInput } from "./input";
import type { LightLevel } from "./levels";

/** One source reaching one token. It is listed at both ends, so either can move and take it away. */
export interface LightHit {
  sourceNode: SourceNode;
  tokenNode: TokenNode;
  distance: number;
  level: LightLevel;
}

/** A source, and whom it reaches. */
export interface SourceNode {
  source: SourceInput;
  hits: LightHit[];
  cells: Cell[];
}

/** A token, and what reaches it. */
export interface TokenNode {
  token: TokenInput;
  ambient: AmbientLevel;
  darkness: SourceInput | null;
  hits: LightHit[];
  sourceNodes: SourceNode[];
  cell: Cell;
  /** Listed among the next changes. */
  changed: boolean;
}

export interface Cell {
  tokenNodes: TokenNode[];
  sourceNodes: SourceNode[];
}
