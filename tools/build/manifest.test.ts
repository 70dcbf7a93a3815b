import { expect, test } from "vitest";
import { version } from "../../package.json";
import { manifestFor } from "./manifest";

const workflow = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "owner/name" };

test("a release points at the repository that built it", () => {
  expect(manifestFor({ ...workflow, RELEASE_TAG: `v${version}` })).toMatchObject({
    version,
    manifest: "https://git.example/owner/name/releases/latest/download/system.json",
    download: `https://git.example/owner/name/releases/download/v${version}/lampbearer.zip`,
  });
});

test("any other build names no address", () => {
  expect(JSON.stringify(manifestFor(workflow))).not.toContain("://");
});

test("a tag that is not the version is refused", () => {
  expect(() => manifestFor({ ...workflow, RELEASE_TAG: "v9.9.9" })).toThrow(/v9\.9\.9/);
});
