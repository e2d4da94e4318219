/** The purpose-built parts that stand in for ordinary controls, and the pages that they add. */
import type { FunctionComponent } from "preact";
import type { FieldProps } from "../forms/field";
import type { Page } from "../layout/sections";
import { BodyLayout, Opacity } from "./body/BodyLayout";
import { CommandChoice } from "./CommandChoice";
import { PictureField, PictureList } from "./files/Pictures";
import { Sound } from "./files/Sound";
import { Bonuses } from "./gear/Bonuses";
import { Coins, CurrencyType } from "./gear/Currency";
import { Price } from "./gear/Price";
import { IconField } from "./IconField";
import { ItemState } from "./ItemState";
import { MapPage } from "./map/MapPage";
import { BackTo } from "./talk/BackTo";
import { ReplyTree } from "./talk/ReplyTree";
import { MarkdownField } from "./text/MarkdownField";
import { ScriptField } from "./text/ScriptField";

/** A field's key is tried as `Item.bonuses`, then as `widget:markdown`, then as `ref:picture`. */
export const PARTS: Record<string, FunctionComponent<FieldProps>> = {
  "Action.back_to": BackTo,
  "Action.replies": ReplyTree,
  "Body.opacity": Opacity,
  "Body.slots": BodyLayout,
  "Currency.coins": Coins,
  "Currency.stat": CurrencyType,
  "Entity.pictures": PictureList,
  "Entity.replies": ReplyTree,
  "Item.bonuses": Bonuses,
  "Item.pictures": PictureList,
  "Item.state": ItemState,
  "Item.value": Price,
  "Location.backdrops": PictureList,
  "Rule.commands": CommandChoice,
  "Rule.except_for": CommandChoice,
  "Ware.price": Price,
  "ref:picture": PictureField,
  "ref:sound": Sound,
  "widget:icon": IconField,
  "widget:markdown": MarkdownField,
  "widget:script": ScriptField,
};

/** These disable their own controls in a read-only tab, so that Listen and Preview still work there. */
export const SELF_LOCKING: FunctionComponent<FieldProps>[] = [Sound, ReplyTree, MarkdownField];

/** More pages for a section, by its id. */
export const PAGES: Record<string, Page[]> = { locations: [{ label: "Map", Page: MapPage }] };
