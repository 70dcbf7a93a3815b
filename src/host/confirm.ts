import { defineTemplate } from "./templates";

/** All but `title` is plain text. */
interface Question {
  /** A key. */
  title: string;
  text: string;
  list?: string[];
  yes?: string;
  no?: string;
}

const renderQuestion = defineTemplate<Question>("host/question");

/** Asks before something that is hard to take back. Resolves to null if the question is dismissed. */
export async function confirm(question: Question): Promise<boolean | null> {
  const { title, yes, no } = question;
  return foundry.applications.api.DialogV2.confirm({
    classes: ["lampbearer"],
    window: { title },
    content: await renderQuestion(question),
    // The next key or click must not ask again, or change what is being asked about.
    modal: true,
    yes: yes ? { label: yes } : {},
    no: no ? { label: no } : {},
  });
}
