import * as pulumi from "@pulumi/pulumi";

const [command, team, identityType] = process.argv.slice(2);

// As the providers' generated SDKs declare it.
class WebApp extends pulumi.CustomResource {
  declare readonly identity: pulumi.Output<{ principalId?: string }>;
  constructor(name: string, args: pulumi.Inputs) {
    super("azure-native:web:WebApp", name, { ...args, defaultHostName: undefined });
  }
}
class Resource extends pulumi.CustomResource {}

async function program() {
  const site = new WebApp("site", { name: "shop-site", identity: { type: identityType }, tags: { team } });
  const principalId = site.identity.apply((identity) => identity.principalId ?? "nobody");
  new Resource("azure-native:authorization:RoleAssignment", "reader", { principalId });
  new Resource("azuread:index/groupMember:GroupMember", "member", { memberObjectId: pulumi.interpolate`${principalId}` });
}

async function main() {
  const stack = await pulumi.automation.LocalWorkspace.selectStack({ projectName: "shop", stackName: "dev", program }, { workDir: "." });
  if (command === "up") {
    console.log((await stack.up()).stdout);
    return;
  }
  const { stdout, changeSummary } = await stack.preview();
  console.log(stdout, changeSummary);
}

main();
