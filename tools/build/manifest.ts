import manifest from "../../system.json" with { type: "json" };

/** In a GitHub workflow, the manifest also says where this release and the latest one are found. */
export function manifestFor(env: NodeJS.ProcessEnv): object {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, RELEASE_TAG: tag } = env;
  if (!tag) return manifest;
  if (!server || !repository) throw new Error("RELEASE_TAG needs GITHUB_SERVER_URL and GITHUB_REPOSITORY.");
  if (tag !== `v${manifest.version}`) {
    throw new Error(`The tag is ${tag}, but system.json has version ${manifest.version}.`);
  }
  const url = `${server}/${repository}`;
  return {
    ...manifest,
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/lampbearer.zip`,
  };
}
