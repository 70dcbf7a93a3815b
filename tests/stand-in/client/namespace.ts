import { isPlain } from "../shared/objects";
import { ApplicationV2 } from "./apps/application";
import { DialogV2 } from "./apps/dialog";
import { FilePicker } from "./apps/file-picker";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin";
import { instances } from "./apps/rendered-window";
import { ActorSheetV2, ItemSheetV2 } from "./apps/sheets";
import { loadTemplates, renderTemplate } from "./apps/templates";
import { TextEditor } from "./apps/text-editor";
import { TokenRuler } from "./canvas/ruler";
import { Token } from "./canvas/token";
import { CONST } from "./config";
import { Hooks } from "./core/hooks";
import { Die, Roll } from "./core/roll";
import { strict } from "./core/strict";
import { utils } from "./core/utils";
import { LightData } from "./data/light-data";
import { DataModel, RegionBehaviorType, TypeDataModel } from "./data/model";
import { DataField } from "./data/field";
import * as nestedFields from "./data/nested-fields";
import * as simpleFields from "./data/simple-fields";
import * as documents from "./documents";
import { Actors, Items } from "./documents/collections";
import { Document } from "./documents/document";
import { CombatTracker } from "./table/combat-tracker";

const strictTree = (name, members) =>
  strict(
    name,
    Object.defineProperties(
      {},
      Object.fromEntries(
        Object.entries(members).map(([key, value]) => [
          key,
          { enumerable: true, value: isPlain(value) ? strictTree(`${name}.${key}`, value) : value },
        ]),
      ),
    ),
  );

export const foundry = strictTree("foundry", {
  CONST,
  utils,
  abstract: { DataModel, TypeDataModel, Document },
  applications: {
    instances,
    api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
    apps: { FilePicker },
    handlebars: { loadTemplates, renderTemplate },
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { CombatTracker } },
    ux: { TextEditor },
  },
  canvas: { placeables: { Token, tokens: { TokenRuler } } },
  data: {
    LightData,
    fields: { DataField, ...simpleFields, ...nestedFields },
    regionBehaviors: { RegionBehaviorType },
  },
  dice: { Roll, terms: { Die } },
  documents: { ...documents, collections: { Actors, Items } },
  helpers: { Hooks },
});
