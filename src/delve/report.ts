import type { Plan } from "../host/plan/plan";
import { postCard, speakerNamed } from "../host/post-card";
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
  /** Whether that lamp needs only relighting. */
  relights?: boolean;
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

interface ReportContext extends Partial<ReportHeading> {
  lines?: (ReportLine & { icon: string })[];
  gmLines?: string[];
}

const renderReport = defineTemplate<ReportContext>("delve/report");

/** Gathers what happened into one chat card, and what only GMs may know into a whisper beside it. */
export class DelveReport {
  readonly #lines: ReportLine[] = [];
  readonly #gmLines: string[] = [];
  readonly #notices = { public: [] as SentNotice[], gm: [] as SentNotice[] };

  addLine(line: ReportLine, known = true, notice?: SentNotice): void {
    if (known) this.#lines.push(line);
    else this.addGMLine(line.text);
    if (notice) this.#notices[known ? "public" : "gm"].push(notice);
  }

  addGMLine(text: string): void {
    if (game.user.isGM) this.#gmLines.push(text);
  }

  /** A card with no lines is not sent, unless its heading is news itself. Gives the ids of those that are. */
  async post(plan: Plan, heading?: ReportHeading & { isNews?: boolean }): Promise<string[]> {
    const isPublic = heading?.isNews === true || this.#lines.length > 0;
    const uuids = await postCard(plan, {
      template: renderReport,
      public: isPublic
        ? { ...heading, lines: this.#lines.map((line) => ({ ...line, icon: ICONS[line.kind] })) }
        : null,
      gm: this.#gmLines.length > 0 ? { ...(isPublic ? {} : heading), gmLines: this.#gmLines } : null,
      speaker: speakerNamed(game.system.title),
      flags: { public: { notices: this.#notices.public }, gm: { notices: this.#notices.gm } },
    });
    return uuids.map((uuid) => uuid.replace("ChatMessage.", ""));
  }
}
