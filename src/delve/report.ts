import { gameMasters, postCard } from "../host/chat";
import { SYSTEM_ID } from "../host/ids";
import { defineTemplate } from "../host/templates";
import type { SentNotice } from "../rules/delve/notices";

export interface ReportLine {
  /** Picks its icon and colour. */
  kind: "low" | "spent" | "good" | "bad" | "hearing" | "wind";
  text: string;
  /** Small print. */
  detail?: string;
  /** The uuid of a lamp to offer Light another for. */
  lamp?: string;
}

const ICONS = {
  low: "fa-hourglass-end",
  spent: "fa-circle-xmark",
  good: "fa-check",
  bad: "fa-triangle-exclamation",
  hearing: "fa-ear-listen",
  wind: "fa-wind",
};

interface ReportHeading {
  title: string;
  detail?: string;
}

const renderReport = defineTemplate<Partial<ReportHeading> & { lines: (ReportLine & { icon: string })[] }>(
  "delve/report",
);

/** Gathers what happened into one chat card, with a part that only GMs see. */
export class DelveReport {
  readonly #lines: ReportLine[] = [];
  readonly #gmLines: string[] = [];
  readonly #notices: SentNotice[] = [];

  addLine(line: ReportLine, known = true): void {
    if (known) this.#lines.push(line);
    else this.addGMLine(line.text);
  }

  addGMLine(text: string): void {
    if (game.user.isGM) this.#gmLines.push(text);
  }

  addNotice(notice: SentNotice): void {
    this.#notices.push(notice);
  }

  /** A card with nothing for players is whispered, and an empty one not sent, unless its heading is news itself. */
  async post(heading?: ReportHeading & { isNews?: boolean }): Promise<string | null> {
    const isPublic = heading?.isNews === true || this.#lines.length > 0;
    if (!isPublic && this.#gmLines.length === 0) return null;
    const message = await postCard({
      template: renderReport,
      context: { ...heading, lines: this.#lines.map((line) => ({ ...line, icon: ICONS[line.kind] })) },
      speaker: { scene: null, actor: null, token: null, alias: game.system.title },
      audience: isPublic ? "public" : gameMasters(),
      flags: { [SYSTEM_ID]: { notices: this.#notices, gmLines: this.#gmLines } },
    });
    return message?.id ?? null;
  }
}
